from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'theme-words/game.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    pass
    parent_template = environment.get_template('game.html', 'theme-words/game.html')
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
    l_0_game = resolve('game')
    l_0_t = resolve('t')
    pass
    yield '<div class="above"></div><div class="heading"><p class="dateline"></p><h2 id="theme" data-theme-word lang="'
    yield escape(environment.getattr(environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'words'), 'language'))
    yield '"></h2><p class="intro" id="intro">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.intro', _block_vars=_block_vars))
    yield ' <span>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.tap', _block_vars=_block_vars))
    yield '</span></p></div><div class="board"><input aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.input', _block_vars=_block_vars))
    yield '" aria-describedby="theme intro" autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go">'
    for l_1_length in environment.getattr((undefined(name='game') if l_0_game is missing else l_0_game), 'lengths'):
        l_1_range = resolve('range')
        _loop_vars = {}
        pass
        yield '<div><div data-row role="group">'
        for l_2__ in context.call((undefined(name='range') if l_1_range is missing else l_1_range), l_1_length, _loop_vars=_loop_vars):
            _loop_vars = {}
            pass
            yield '<div class="tile" data-cell></div>'
        l_2__ = missing
        yield '</div></div>'
    l_1_length = l_1_range = missing
    yield '</div><div class="controls"><ul class="tracker" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.tracker', _block_vars=_block_vars))
    yield '"></ul><div class="moves"><button class="button quiet" data-open="history">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.attempts', _block_vars=_block_vars))
    yield ' <b id="attempts">0</b></button><button class="button quiet" data-open="hint">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.hint', _block_vars=_block_vars))
    yield '</button><button class="button" id="submit">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.submit', _block_vars=_block_vars))
    yield '</button></div></div><div class="result" tabindex="-1" hidden><h3></h3><div class="moves"><button class="button quiet" data-open="history">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.attempts', _block_vars=_block_vars))
    yield '</button><button class="button" data-open="stats">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.results', _block_vars=_block_vars))
    yield '</button></div><a href="./">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'day.playToday', _block_vars=_block_vars))
    yield '</a></div><div class="below"><section class="earlier" tabindex="0" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'theme.history', _block_vars=_block_vars))
    yield '" hidden><ol class="history"></ol></section></div>'

blocks = {'game': block_game}
debug_info = '1=12'