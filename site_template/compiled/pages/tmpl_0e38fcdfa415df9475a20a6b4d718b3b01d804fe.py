from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'word-guess/rules.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_t = resolve('t')
    l_0_game = resolve('game')
    l_0_example = l_0_extra = missing
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_2 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_3 = environment.filters['list']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'list' found.")
    try:
        t_4 = environment.filters['reject']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'reject' found.")
    pass
    included_template = environment.get_template('parts.html', 'word-guess/rules.html').make_module(context.get_all(), True, {'example': l_0_example, 'extra': l_0_extra})
    l_0_example = getattr(included_template, 'example', missing)
    if l_0_example is missing:
        l_0_example = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'word-guess/rules.html') does not export the requested name 'example'", name='example')
    context.vars['example'] = l_0_example
    context.exported_vars.discard('example')
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.goal', n=environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'length')))
    yield ' '
    yield escape((context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.limit', n=environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'guesses')) if environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'guesses') else context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.noLimit')))
    yield '</p><ul><li>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.words', n=environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'length')))
    yield '</li>'
    l_0_extra = t_3(context.eval_ctx, t_4(context, environment.getattr(environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'words'), 'alphabet'), 'in', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'))
    context.vars['extra'] = l_0_extra
    context.exported_vars.add('extra')
    if (0 < t_2((undefined(name='extra') if l_0_extra is missing else l_0_extra)) < (t_2(environment.getattr(environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'words'), 'alphabet')) / 2)):
        pass
        yield '<li>'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.letters', n=t_2((undefined(name='extra') if l_0_extra is missing else l_0_extra)), letters=t_1(context.eval_ctx, (undefined(name='extra') if l_0_extra is missing else l_0_extra)[:-1], ', '), last=environment.getitem((undefined(name='extra') if l_0_extra is missing else l_0_extra), -1)))
        yield '</li>'
    yield '<li>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.typing'))
    yield '</li></ul><h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.marks'))
    yield '</h2>'
    yield escape(context.call((undefined(name='example') if l_0_example is missing else l_0_example), context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.correctWord'), 'G....'))
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.correct'))
    yield '</p>'
    yield escape(context.call((undefined(name='example') if l_0_example is missing else l_0_example), context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.presentWord'), '.Y...'))
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.present'))
    yield '</p>'
    yield escape(context.call((undefined(name='example') if l_0_example is missing else l_0_example), context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.absentWord'), '...-.'))
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.absent'))
    yield '</p>'
    yield escape(context.call((undefined(name='example') if l_0_example is missing else l_0_example), context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.surplusWord'), '..G.-'))
    yield '<p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.surplus'))
    yield '</p><h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guessRules.more'))
    yield '</h2><ul>'
    for l_1_key in ((['daily', 'giveUp'] if environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'daily') else ['new', 'streak']) + ['hard', 'challenge', 'review']):
        _loop_vars = {}
        pass
        yield '<li>'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), markup_join(('guessRules.', l_1_key, )), _loop_vars=_loop_vars))
        yield '</li>'
    l_1_key = missing
    yield '</ul>'

blocks = {}
debug_info = '1=38'