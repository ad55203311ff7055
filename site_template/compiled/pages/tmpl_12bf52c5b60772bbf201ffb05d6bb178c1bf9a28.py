from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = '404.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    pass
    parent_template = environment.get_template('page.html', '404.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    yield from parent_template.root_render_func(context)

def block_icons(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass
    yield '<link rel="icon" href="data:,">'

def block_stylesheet(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_super = context.super('stylesheet', block_stylesheet)
    _block_vars = {}
    l_0_site = resolve('site')
    l_0_brand = resolve('brand')
    pass
    if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'url'):
        pass
        yield escape(context.call(l_0_super, _block_vars=_block_vars))
    elif environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'stylesheet'):
        pass
        yield '<link rel="stylesheet" data-href="'
        yield escape(environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'stylesheet'))
        yield '">'

def block_header(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

def block_main(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_t = resolve('t')
    l_0_home = resolve('home')
    l_0_site = resolve('site')
    pass
    yield '<article class="missing"><div class="example" aria-hidden="true"><span class="tile" data-mark="correct">4</span><span class="tile" data-mark="present">0</span><span class="tile" data-mark="absent">4</span></div><h1>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'missing.title', _block_vars=_block_vars))
    yield '</h1><p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'missing.text', _block_vars=_block_vars))
    yield '</p><a class="button" id="home" href="'
    yield escape((undefined(name='home') if l_0_home is missing else l_0_home))
    yield '" data-href="">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'missing.home', title=environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title'), _block_vars=_block_vars))
    yield '</a></article>'

def block_footer(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

blocks = {'icons': block_icons, 'stylesheet': block_stylesheet, 'header': block_header, 'main': block_main, 'footer': block_footer}
debug_info = '1=12'