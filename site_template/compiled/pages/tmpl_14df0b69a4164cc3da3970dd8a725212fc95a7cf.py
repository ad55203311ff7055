from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'word-guess/game.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    pass
    parent_template = environment.get_template('game.html', 'word-guess/game.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    yield from parent_template.root_render_func(context)

def block_game(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_t = resolve('t')
    l_0_game = resolve('game')
    l_0_range = resolve('range')
    pass
    yield '<input aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guess.input', _block_vars=_block_vars))
    yield '" aria-describedby="prompt" inputmode="none" autocomplete="off" autocorrect="off" spellcheck="false"><div class="heading"><button class="button quiet" data-open="challenge">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'challenge.open', _block_vars=_block_vars))
    yield '</button><div><p class="dateline"></p><p id="prompt">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guess.intro', n=environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'length'), _block_vars=_block_vars))
    yield '</p></div>'
    if environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'daily'):
        pass
        yield '<button class="button quiet" data-open="giveUp">'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'giveUp.title', _block_vars=_block_vars))
        yield '</button>'
    else:
        pass
        yield '<button class="button quiet" data-press=" ">'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guess.new', _block_vars=_block_vars))
        yield '</button>'
    yield '</div><div class="board" role="group" tabindex="0" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guess.board', _block_vars=_block_vars))
    yield '">'
    for l_1__ in context.call((undefined(name='range') if l_0_range is missing else l_0_range), (environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'guesses') if (environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'guesses') and (environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'guesses') <= 8)) else 6), _block_vars=_block_vars):
        _loop_vars = {}
        pass
        yield '<div data-row>'
        for l_2__ in context.call((undefined(name='range') if l_0_range is missing else l_0_range), environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'length'), _loop_vars=_loop_vars):
            _loop_vars = {}
            pass
            yield '<div class="tile" data-cell></div>'
        l_2__ = missing
        yield '</div>'
    l_1__ = missing
    yield '</div><div class="foot"><div class="keys" role="group" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guess.keyboard', _block_vars=_block_vars))
    yield '">'
    l_1_loop = missing
    for l_1_row, l_1_loop in LoopContext(environment.getattr(environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'words'), 'keyboard'), undefined):
        _loop_vars = {}
        pass
        yield '<div>'
        if environment.getattr(l_1_loop, 'last'):
            pass
            yield '<button class="icon" data-press="Enter">'
            yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guess.submit', _loop_vars=_loop_vars))
            yield '</button>'
        for l_2_letter in l_1_row:
            _loop_vars = {}
            pass
            yield '<button data-key>'
            yield escape(l_2_letter)
            yield '</button>'
        l_2_letter = missing
        if environment.getattr(l_1_loop, 'last'):
            pass
            yield '<button class="icon" data-press="Backspace" aria-label="'
            yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guess.erase', _loop_vars=_loop_vars))
            yield '"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 6h12v12H9l-6-6zM12 10l4 4M16 10l-4 4"/></svg></button>'
        yield '</div>'
    l_1_loop = l_1_row = missing
    yield '</div><div class="result"><h2></h2><p></p><div>'
    if environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'daily'):
        pass
        yield '<a class="button quiet" href="./">'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guess.today', _block_vars=_block_vars))
        yield '</a><button class="button" data-open="stats">'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'outcome.open', _block_vars=_block_vars))
        yield '</button>'
    else:
        pass
        yield '<button class="button quiet" data-open="stats">'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'outcome.open', _block_vars=_block_vars))
        yield '</button><button class="button" data-press=" ">'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'guess.new', _block_vars=_block_vars))
        yield '</button>'
    yield '</div><button data-open="challenge">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'challenge.title', _block_vars=_block_vars))
    yield '</button></div></div>'

blocks = {'game': block_game}
debug_info = '1=12'