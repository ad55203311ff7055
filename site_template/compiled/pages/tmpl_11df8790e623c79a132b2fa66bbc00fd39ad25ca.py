from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'game.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    l_0_icon = missing
    pass
    parent_template = environment.get_template('base.html', 'game.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    included_template = environment.get_template('parts.html', 'game.html')._get_default_module(context)
    l_0_icon = getattr(included_template, 'icon', missing)
    if l_0_icon is missing:
        l_0_icon = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'game.html') does not export the requested name 'icon'", name='icon')
    context.vars['icon'] = l_0_icon
    context.exported_vars.discard('icon')
    yield from parent_template.root_render_func(context)

def block_preload(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_config = resolve('config')
    pass
    if ('dictionaryFile' in (undefined(name='config') if l_0_config is missing else l_0_config)):
        pass
        yield '<link rel="preload" as="fetch" crossorigin href="'
        yield escape(environment.getattr((undefined(name='config') if l_0_config is missing else l_0_config), 'dictionaryFile'))
        yield '">'

def block_icons(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass
    yield '<link rel="icon" href="data:,">'

def block_body(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_t = resolve('t')
    l_0_script = resolve('script')
    l_0_config = resolve('config')
    try:
        t_1 = environment.filters['script_json']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'script_json' found.")
    pass
    yield '<div id="app">'
    yield from context.blocks['header'][0](context)
    yield '<div id="notices" role="status"></div><main><noscript><p class="halt">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'shell.needsScript', _block_vars=_block_vars))
    yield '</p></noscript>'
    yield from context.blocks['game'][0](context)
    yield '</main></div><div id="toast" role="status"></div><div id="live" class="sr-only" role="status"></div><script type="module">'
    yield escape((undefined(name='script') if l_0_script is missing else l_0_script))
    yield '</script><script type="application/json" id="config">'
    yield escape(t_1((undefined(name='config') if l_0_config is missing else l_0_config)))
    yield '</script>'

def block_header(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_brand = resolve('brand')
    l_0_home = resolve('home')
    l_0_t = resolve('t')
    l_0_icon = resolve('icon')
    l_0_game = resolve('game')
    pass
    yield '<header class="bar"><a class="icon'
    if environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'logos'):
        pass
        yield ' with-logo'
        yield escape((' wide' if environment.getattr(environment.getitem(environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'logos'), 0), 'is_wide') else ''))
    yield '" href="'
    yield escape((undefined(name='home') if l_0_home is missing else l_0_home))
    yield '" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'shell.home', _block_vars=_block_vars))
    yield '">'
    yield escape(context.call((undefined(name='icon') if l_0_icon is missing else l_0_icon), 'back', _block_vars=_block_vars))
    template = environment.get_template('logo.html', 'game.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield '</a><h1 class="name">'
    yield escape(environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'title'))
    yield '</h1><a class="icon" href="rules/" data-open="help" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'help.title', _block_vars=_block_vars))
    yield '">'
    yield escape(context.call((undefined(name='icon') if l_0_icon is missing else l_0_icon), 'help', _block_vars=_block_vars))
    yield '</a>'
    yield from context.blocks['archive'][0](context)
    yield '<button class="icon" data-open="stats" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'stats.title', _block_vars=_block_vars))
    yield '">'
    yield escape(context.call((undefined(name='icon') if l_0_icon is missing else l_0_icon), 'stats', _block_vars=_block_vars))
    yield '</button><button class="icon" data-open="settings" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'settings.title', _block_vars=_block_vars))
    yield '">'
    yield escape(context.call((undefined(name='icon') if l_0_icon is missing else l_0_icon), 'settings', _block_vars=_block_vars))
    yield '</button></header>'

def block_archive(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_game = resolve('game')
    l_0_t = resolve('t')
    l_0_icon = resolve('icon')
    pass
    if environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'daily'):
        pass
        yield '<button class="icon" data-open="archive" aria-label="'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'archive.title', _block_vars=_block_vars))
        yield '">'
        yield escape(context.call((undefined(name='icon') if l_0_icon is missing else l_0_icon), 'archive', _block_vars=_block_vars))
        yield '</button>'

def block_game(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

blocks = {'preload': block_preload, 'icons': block_icons, 'body': block_body, 'header': block_header, 'archive': block_archive, 'game': block_game}
debug_info = '1=13'