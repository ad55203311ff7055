from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'serve/problems.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_failed = resolve('failed')
    l_0_summary = resolve('summary')
    l_0_problems = resolve('problems')
    l_0_more = resolve('more')
    pass
    yield '<aside id="live-problems" lang="en" aria-label="Problems in the content" class="'
    yield escape(('failed' if (undefined(name='failed') if l_0_failed is missing else l_0_failed) else 'passed'))
    yield '"><details'
    if (undefined(name='failed') if l_0_failed is missing else l_0_failed):
        pass
        yield ' open'
    yield '><summary>'
    yield escape(context.call(environment.getattr(context.call(environment.getattr((undefined(name='summary') if l_0_summary is missing else l_0_summary), 'removeprefix'), 'Found '), 'rstrip'), '.'))
    yield '</summary><div tabindex="0"><p>'
    if (undefined(name='failed') if l_0_failed is missing else l_0_failed):
        pass
        yield 'Changes do not show until the errors are mended. '
    yield ' Save the file and this page follows, or <a href="/studio/#/problems">open the studio</a>. </p>'
    for (l_1_severity, l_1_heading, l_1_rest) in (undefined(name='problems') if l_0_problems is missing else l_0_problems):
        _loop_vars = {}
        pass
        yield '<pre class="'
        yield escape(l_1_severity)
        yield '"><b>'
        yield escape(l_1_heading)
        yield '</b>'
        yield escape(markup_join(('\n', l_1_rest, )))
        yield '</pre>'
    l_1_severity = l_1_heading = l_1_rest = missing
    if (undefined(name='more') if l_0_more is missing else l_0_more):
        pass
        yield '<p>And '
        yield escape((undefined(name='more') if l_0_more is missing else l_0_more))
        yield ' more.</p>'
    yield '</div></details></aside>'

blocks = {}
debug_info = '1=16'