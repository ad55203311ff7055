from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'base.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_language = resolve('language')
    l_0_remembers = resolve('remembers')
    l_0_home = resolve('home')
    l_0_game = resolve('game')
    l_0_policy = resolve('policy')
    l_0_css = resolve('css')
    l_0_look = resolve('look')
    pass
    yield '<!doctype html><html lang="'
    yield escape((undefined(name='language') if l_0_language is missing else l_0_language))
    yield '"'
    if (undefined(name='remembers') if l_0_remembers is missing else l_0_remembers):
        pass
        yield ' data-home="'
        yield escape((undefined(name='home') if l_0_home is missing else l_0_home))
        yield '"'
    if ((undefined(name='game') if l_0_game is missing else l_0_game) and (environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'absent_color') == 'red')):
        pass
        yield ' data-absent="red"'
    yield '><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="'
    yield escape((undefined(name='policy') if l_0_policy is missing else l_0_policy))
    yield '">'
    yield from context.blocks['preload'][0](context)
    yield '<meta name="viewport" content="width=device-width,initial-scale=1"><title>'
    yield from context.blocks['title'][0](context)
    yield '</title>'
    yield from context.blocks['meta'][0](context)
    yield from context.blocks['icons'][0](context)
    yield '<style>'
    yield escape((undefined(name='css') if l_0_css is missing else l_0_css))
    yield '</style><script>'
    yield escape((undefined(name='look') if l_0_look is missing else l_0_look))
    yield '</script>'
    yield from context.blocks['stylesheet'][0](context)
    yield from context.blocks['head'][0](context)
    yield '</head><body>'
    yield from context.blocks['body'][0](context)
    yield '</body></html>'

def block_preload(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

def block_title(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_title = resolve('title')
    pass
    yield escape((undefined(name='title') if l_0_title is missing else l_0_title))

def block_meta(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_description = resolve('description')
    l_0_title = resolve('title')
    l_0_site = resolve('site')
    l_0_url = resolve('url')
    l_0_brand = resolve('brand')
    pass
    if (undefined(name='description') if l_0_description is missing else l_0_description):
        pass
        yield '<meta name="description" property="og:description" content="'
        yield escape((undefined(name='description') if l_0_description is missing else l_0_description))
        yield '">'
    yield '<meta property="og:title" content="'
    yield escape((undefined(name='title') if l_0_title is missing else l_0_title))
    yield '"><meta property="og:site_name" content="'
    yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title'))
    yield '">'
    if (undefined(name='url') if l_0_url is missing else l_0_url):
        pass
        yield '<meta name="twitter:card" content="summary"><meta property="og:url" content="'
        yield escape((undefined(name='url') if l_0_url is missing else l_0_url))
        yield '"><meta property="og:image" content="'
        yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'url'))
        yield escape(environment.getitem(environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'icons'), 'icon-maskable.png'))
        yield '">'

def block_icons(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass
    template = environment.get_template('icons.html', 'base.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {}))
    try:
        for event in gen:
            yield event
    finally: gen.close()

def block_stylesheet(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_brand = resolve('brand')
    l_0_home = resolve('home')
    pass
    if environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'stylesheet'):
        pass
        yield '<link rel="stylesheet" href="'
        yield escape((undefined(name='home') if l_0_home is missing else l_0_home))
        yield escape(environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'stylesheet'))
        yield '">'

def block_head(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

def block_body(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

blocks = {'preload': block_preload, 'title': block_title, 'meta': block_meta, 'icons': block_icons, 'stylesheet': block_stylesheet, 'head': block_head, 'body': block_body}
debug_info = '1=19'