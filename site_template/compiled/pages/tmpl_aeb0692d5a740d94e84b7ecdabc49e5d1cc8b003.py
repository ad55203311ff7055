from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'credits.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    pass
    parent_template = environment.get_template('page.html', 'credits.html')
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
    l_0_credits = resolve('credits')
    pass
    yield '<article><h1>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'credits.title', _block_vars=_block_vars))
    yield '</h1><p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'credits.software', _block_vars=_block_vars))
    yield '</p>'
    if (undefined(name='credits') if l_0_credits is missing else l_0_credits):
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'credits.words', _block_vars=_block_vars))
        yield '</p>'
    for (l_1_credit, l_1_file) in (undefined(name='credits') if l_0_credits is missing else l_0_credits):
        _loop_vars = {}
        pass
        yield '<section class="credit"><h2>'
        if environment.getattr(l_1_credit, 'url'):
            pass
            yield '<a href="'
            yield escape(environment.getattr(l_1_credit, 'url'))
            yield '" rel="noreferrer" target="_blank">'
            yield escape(environment.getattr(l_1_credit, 'name'))
            yield '</a>'
        else:
            pass
            yield escape(environment.getattr(l_1_credit, 'name'))
        yield '</h2><p>'
        yield escape(environment.getattr(l_1_credit, 'by'))
        yield '</p><p>'
        if l_1_file:
            pass
            yield '<a href="'
            yield escape(l_1_file)
            yield '" target="_blank">'
            yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'credits.licence', name=environment.getattr(l_1_credit, 'licence'), _loop_vars=_loop_vars))
            yield '</a>'
        else:
            pass
            yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'credits.licence', name=environment.getattr(l_1_credit, 'licence'), _loop_vars=_loop_vars))
        yield '</p></section>'
    l_1_credit = l_1_file = missing
    yield '</article>'

def block_footer(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

blocks = {'main': block_main, 'footer': block_footer}
debug_info = '1=12'