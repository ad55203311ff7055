from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'links.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_links = resolve('links')
    pass
    for (l_1_text, l_1_address) in (undefined(name='links') if l_0_links is missing else l_0_links):
        _loop_vars = {}
        pass
        yield '<a href="'
        yield escape(l_1_address)
        yield '"'
        if (not context.call(environment.getattr(l_1_address, 'startswith'), ('mailto:', 'tel:'), _loop_vars=_loop_vars)):
            pass
            yield ' target="_blank"'
        yield '>'
        yield escape(l_1_text)
        yield '</a>'
    l_1_text = l_1_address = missing

blocks = {}
debug_info = '1=12'