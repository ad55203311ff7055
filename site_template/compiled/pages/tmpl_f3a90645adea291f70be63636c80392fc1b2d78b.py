from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'page.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    l_0_icon = missing
    pass
    parent_template = environment.get_template('base.html', 'page.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    included_template = environment.get_template('parts.html', 'page.html')._get_default_module(context)
    l_0_icon = getattr(included_template, 'icon', missing)
    if l_0_icon is missing:
        l_0_icon = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'page.html') does not export the requested name 'icon'", name='icon')
    context.vars['icon'] = l_0_icon
    context.exported_vars.discard('icon')
    yield from parent_template.root_render_func(context)

def block_body(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_script = resolve('script')
    pass
    yield '<div class="sheet'
    yield from context.blocks['width'][0](context)
    yield '">'
    yield from context.blocks['header'][0](context)
    yield '<main>'
    yield from context.blocks['main'][0](context)
    yield '</main>'
    yield from context.blocks['footer'][0](context)
    yield '</div>'
    if (undefined(name='script') if l_0_script is missing else l_0_script):
        pass
        yield '<script type="module">'
        yield escape((undefined(name='script') if l_0_script is missing else l_0_script))
        yield '</script>'

def block_width(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

def block_header(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_home = resolve('home')
    l_0_icon = resolve('icon')
    l_0_site = resolve('site')
    pass
    yield '<header class="bar"><a class="home" href="'
    yield escape((undefined(name='home') if l_0_home is missing else l_0_home))
    yield '"><span class="icon">'
    yield escape(context.call((undefined(name='icon') if l_0_icon is missing else l_0_icon), 'back', _block_vars=_block_vars))
    yield '</span>'
    template = environment.get_template('logo.html', 'page.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield '<span class="name">'
    yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title'))
    yield '</span></a></header>'

def block_main(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

def block_footer(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass
    yield '<footer>'
    yield from context.blocks['links'][0](context)
    yield '</footer>'

def block_links(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_home = resolve('home')
    l_0_t = resolve('t')
    pass
    template = environment.get_template('links.html', 'page.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield '<a href="'
    yield escape((undefined(name='home') if l_0_home is missing else l_0_home))
    yield 'credits/">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'credits.title', _block_vars=_block_vars))
    yield '</a>'

blocks = {'body': block_body, 'width': block_width, 'header': block_header, 'main': block_main, 'footer': block_footer, 'links': block_links}
debug_info = '1=13'