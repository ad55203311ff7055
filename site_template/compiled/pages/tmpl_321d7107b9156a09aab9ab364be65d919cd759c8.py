from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'serve/head.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_script = resolve('script')
    l_0_data = resolve('data')
    l_0_styled = resolve('styled')
    pass
    yield '<script src="/.live/live.js?v='
    yield escape((undefined(name='script') if l_0_script is missing else l_0_script))
    yield '"'
    def t_1(fiter):
        for (l_1_name, l_1_value) in fiter:
            if l_1_value:
                yield (l_1_name, l_1_value)
    for (l_1_name, l_1_value) in t_1(context.call(environment.getattr((undefined(name='data') if l_0_data is missing else l_0_data), 'items'))):
        _loop_vars = {}
        pass
        yield ' data-'
        yield escape(l_1_name)
        yield '="'
        yield escape(l_1_value)
        yield '"'
    l_1_name = l_1_value = missing
    yield '></script>'
    if (undefined(name='styled') if l_0_styled is missing else l_0_styled):
        pass
        yield '<link rel="stylesheet" href="/.live/live.css">'

blocks = {}
debug_info = '1=15'