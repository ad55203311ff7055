from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'serve/empty.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    pass
    yield '<!doctype html><html lang="en" class="live-empty"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src \'self\';img-src data:"><meta name="viewport" content="width=device-width,initial-scale=1"><title>The content has errors</title><link rel="icon" href="data:,"></head><body><main><h1>The site appears here once its errors are mended</h1></main></body></html>'

blocks = {}
debug_info = ''