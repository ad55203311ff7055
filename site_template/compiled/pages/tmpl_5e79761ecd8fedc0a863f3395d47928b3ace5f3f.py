from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'word-rain/picture.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_t = resolve('t')
    l_0_letters = missing
    try:
        t_1 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    pass
    l_0_letters = context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.legend.letters')
    context.vars['letters'] = l_0_letters
    context.exported_vars.add('letters')
    yield '<svg viewBox="0 0 128 112" width="128" height="112" font-size="15" font-weight="700" text-anchor="middle"><path d="M21 20v18M50 2v14M79 32v22M107 12v18M36 84v14M64 90v12M110 78v16" stroke="var(--line)" stroke-width="1.5" stroke-linecap="round"/>'
    l_1_loop = missing
    for (l_1_x, l_1_y, l_1_fill, l_1_ink), l_1_loop in LoopContext([(8, 44, 'var(--ink)', 'var(--page)'), (37, 22, '#2b6be0', '#fff'), (66, 60, '#cc3833', '#fff'), (94, 36, '#23844a', '#fff')], undefined):
        _loop_vars = {}
        pass
        yield '<rect x="'
        yield escape(l_1_x)
        yield '" y="'
        yield escape(l_1_y)
        yield '" width="26" height="26" rx="4" fill="'
        yield escape(l_1_fill)
        yield '"/><text x="'
        yield escape((l_1_x + 13))
        yield '" y="'
        yield escape((l_1_y + 18.5))
        yield '" fill="'
        yield escape(l_1_ink)
        yield '">'
        yield escape(environment.getitem((undefined(name='letters') if l_0_letters is missing else l_0_letters), (environment.getattr(l_1_loop, 'index0') % t_1((undefined(name='letters') if l_0_letters is missing else l_0_letters)))))
        yield '</text>'
    l_1_loop = l_1_x = l_1_y = l_1_fill = l_1_ink = missing
    yield '</svg>'

blocks = {}
debug_info = '1=19'