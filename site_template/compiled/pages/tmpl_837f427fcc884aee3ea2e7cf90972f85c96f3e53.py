from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'logo.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_brand = resolve('brand')
    pass
    for l_1_logo in environment.getattr((undefined(name='brand') if l_0_brand is missing else l_0_brand), 'logos'):
        l_1_home = resolve('home')
        _loop_vars = {}
        pass
        yield '<img class="logo'
        if environment.getattr(l_1_logo, 'theme'):
            pass
            yield ' on-'
            yield escape(environment.getattr(l_1_logo, 'theme'))
        if environment.getattr(l_1_logo, 'is_wide'):
            pass
            yield ' wide'
        yield '" src="'
        yield escape((undefined(name='home') if l_1_home is missing else l_1_home))
        yield escape(environment.getattr(l_1_logo, 'path'))
        yield '" alt="" width="'
        yield escape(environment.getattr(l_1_logo, 'width'))
        yield '" height="64" loading="lazy">'
    l_1_logo = l_1_home = missing

blocks = {}
debug_info = '1=12'