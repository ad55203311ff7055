from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'theme-words/rules.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_t = resolve('t')
    l_0_example = missing
    pass
    included_template = environment.get_template('parts.html', 'theme-words/rules.html').make_module(context.get_all(), True, {'example': l_0_example})
    l_0_example = getattr(included_template, 'example', missing)
    if l_0_example is missing:
        l_0_example = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'theme-words/rules.html') does not export the requested name 'example'", name='example')
    context.vars['example'] = l_0_example
    context.exported_vars.discard('example')
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.goal'))
    yield '</p><ul><li>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.attempt'))
    yield '</li><li>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.words'))
    yield '</li><li>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.relation'))
    yield '</li></ul><h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.marks'))
    yield '</h2>'
    yield escape(context.call((undefined(name='example') if l_0_example is missing else l_0_example), context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.correctWord'), 'G...'))
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.correct'))
    yield '</p>'
    yield escape(context.call((undefined(name='example') if l_0_example is missing else l_0_example), context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.presentWord'), '.Y...'))
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.present'))
    yield '</p>'
    yield escape(context.call((undefined(name='example') if l_0_example is missing else l_0_example), context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.surplusWord'), '.Y.-.-'))
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.surplus'))
    yield '</p><p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.tracker'))
    yield '</p><h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.playing'))
    yield '</h2><ul><li>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.typing'))
    yield '</li><li>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.stuck'))
    yield '</li><li>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.rules.daily'))
    yield '</li></ul>'

blocks = {}
debug_info = '1=13'