from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'word-rain/rules.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_t = resolve('t')
    l_0_game = resolve('game')
    l_0_points = missing
    try:
        t_1 = environment.filters['map']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'map' found.")
    try:
        t_2 = environment.filters['sort']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'sort' found.")
    try:
        t_3 = environment.filters['unique']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'unique' found.")
    pass
    def macro(l_1_keys):
        t_4 = []
        if l_1_keys is missing:
            l_1_keys = undefined("parameter 'keys' was not provided", name='keys')
        pass
        t_4.append(
            '<ul>',
        )
        for l_2_key in l_1_keys:
            _loop_vars = {}
            pass
            t_4.extend((
                '<li>',
                escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), markup_join(('rainRules.', l_2_key, )), _loop_vars=_loop_vars)),
                '</li>',
            ))
        l_2_key = missing
        t_4.append(
            '</ul>',
        )
        return concat(t_4)
    context.exported_vars.add('points')
    context.vars['points'] = l_0_points = Macro(environment, macro, 'points', ('keys',), False, False, False, context.eval_ctx.autoescape)
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rainRules.goal'))
    yield '</p>'
    yield escape(context.call((undefined(name='points') if l_0_points is missing else l_0_points), ['catch', 'compose', 'submit', 'goesOn']))
    yield '<h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rainRules.scoring'))
    yield '</h2>'
    yield escape(context.call((undefined(name='points') if l_0_points is missing else l_0_points), ['sum', 'valid', 'invalid', 'time', 'log']))
    yield '<h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rainRules.letters'))
    yield '</h2><ul>'
    for l_1_value in t_2(environment, t_3(environment, t_1(context, context.call(environment.getattr(environment.getattr(environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'words'), 'tiles'), 'values')), 'first'))):
        _loop_vars = {}
        pass
        yield '<li>'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.points', n=l_1_value, _loop_vars=_loop_vars))
        yield ':'
        def t_5(fiter):
            for (l_2_letter, l_2_tile) in fiter:
                if (environment.getitem(l_2_tile, 0) == l_1_value):
                    yield (l_2_letter, l_2_tile)
        for (l_2_letter, l_2_tile) in t_5(context.call(environment.getattr(environment.getattr(environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'words'), 'tiles'), 'items'), _loop_vars=_loop_vars)):
            _loop_vars = {}
            pass
            yield ' '
            yield escape(l_2_letter)
        l_2_letter = l_2_tile = missing
        yield '</li>'
    l_1_value = missing
    yield '</ul><h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rainRules.modes'))
    yield '</h2>'
    yield escape(context.call((undefined(name='points') if l_0_points is missing else l_0_points), ['daily', 'free', 'challenge', 'slow', 'list']))
    yield '<h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rainRules.keyboard'))
    yield '</h2><p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rainRules.keys'))
    yield '</p>'

blocks = {}
debug_info = '1=32'