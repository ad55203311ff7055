from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'serve/studio.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    pass
    yield '<!doctype html><html lang="en" data-home="/"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>Studio</title><link rel="icon" href="data:,"><link rel="stylesheet" href="studio.css"><script src="/.live/live.js"></script><script type="module" src="studio.js"></script></head><body><noscript>The studio needs JavaScript.</noscript><div id="studio"></div></body></html>'

blocks = {}
debug_info = ''