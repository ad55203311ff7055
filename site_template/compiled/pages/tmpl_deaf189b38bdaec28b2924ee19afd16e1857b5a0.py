from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'rules.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    pass
    parent_template = environment.get_template('page.html', 'rules.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    yield from parent_template.root_render_func(context)

def block_main(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_t = resolve('t')
    l_0_game = resolve('game')
    l_0_rules = resolve('rules')
    pass
    yield '<article><p class="kicker">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'help.title', _block_vars=_block_vars))
    yield '</p><h1>'
    yield escape(environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'title'))
    yield '</h1><div class="rules">'
    yield escape((undefined(name='rules') if l_0_rules is missing else l_0_rules))
    yield '</div><a class="button" href="../">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'help.play', title=environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'title'), _block_vars=_block_vars))
    yield '</a></article>'

blocks = {'main': block_main}
debug_info = '1=12'