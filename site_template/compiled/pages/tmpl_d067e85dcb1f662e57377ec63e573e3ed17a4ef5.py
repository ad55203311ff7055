from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'icons.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_home = resolve('home')
    l_0_brand = resolve('brand')
    pass
    yield '<link rel="icon" href="'
    yield escape((undefined(name='home') if l_0_home is missing else l_0_home))
    yield escape(environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'favicon'))
    yield '"><link rel="apple-touch-icon" href="'
    yield escape((undefined(name='home') if l_0_home is missing else l_0_home))
    yield escape(environment.getitem(environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'icons'), 'apple-touch-icon.png'))
    yield '"><link rel="manifest" href="'
    yield escape((undefined(name='home') if l_0_home is missing else l_0_home))
    yield 'manifest.webmanifest"><meta name="theme-color" content="'
    yield escape(environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'color'))
    yield '">'

blocks = {}
debug_info = '1=14'