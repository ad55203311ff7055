from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'word-rain/game.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    l_0_icon = l_0_tool = missing
    pass
    parent_template = environment.get_template('game.html', 'word-rain/game.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    included_template = environment.get_template('parts.html', 'word-rain/game.html')._get_default_module(context)
    l_0_icon = getattr(included_template, 'icon', missing)
    if l_0_icon is missing:
        l_0_icon = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'word-rain/game.html') does not export the requested name 'icon'", name='icon')
    context.vars['icon'] = l_0_icon
    context.exported_vars.discard('icon')
    def macro(l_1_id, l_1_label, l_1_path):
        t_1 = []
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        if l_1_label is missing:
            l_1_label = undefined("parameter 'label' was not provided", name='label')
        if l_1_path is missing:
            l_1_path = undefined("parameter 'path' was not provided", name='path')
        pass
        t_1.extend((
            '<button class="icon" id="',
            escape(l_1_id),
            '" aria-label="',
            escape(l_1_label),
            '" title="',
            escape(l_1_label),
            '"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="',
            escape(l_1_path),
            '"/></svg></button>',
        ))
        return concat(t_1)
    context.exported_vars.add('tool')
    context.vars['tool'] = l_0_tool = Macro(environment, macro, 'tool', ('id', 'label', 'path'), False, False, False, context.eval_ctx.autoescape)
    yield from parent_template.root_render_func(context)

def block_archive(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_t = resolve('t')
    l_0_icon = resolve('icon')
    pass
    yield '<button class="icon" data-open="archive" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'archive.title', _block_vars=_block_vars))
    yield '">'
    yield escape(context.call((undefined(name='icon') if l_0_icon is missing else l_0_icon), 'archive', _block_vars=_block_vars))
    yield '</button>'

def block_game(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_t = resolve('t')
    l_0_tool = resolve('tool')
    l_0_range = resolve('range')
    l_0_letters = missing
    try:
        t_2 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    pass
    yield '<div class="rain" data-phase="ready"><div class="hud"><dl><div><dt>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.score', _block_vars=_block_vars))
    yield '</dt><dd data-score>0</dd></div><div><dt>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.time', _block_vars=_block_vars))
    yield '</dt><dd data-time>150</dd></div><div><dt>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.lastWord', _block_vars=_block_vars))
    yield '</dt><dd data-last-word>0</dd></div></dl>'
    yield escape(context.call((undefined(name='tool') if l_0_tool is missing else l_0_tool), 'pause', context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.pause', _block_vars=_block_vars), 'M9 6v12M15 6v12', _block_vars=_block_vars))
    yield '</div><div class="sky"><canvas role="img" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.sky', _block_vars=_block_vars))
    yield '" data-when="playing" hidden></canvas><div id="time-bar" data-when="playing" hidden></div><div class="menu" data-when="ready paused over"><div class="modes" role="group" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.mode', _block_vars=_block_vars))
    yield '"><button data-mode="daily" hidden>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.daily', _block_vars=_block_vars))
    yield '</button><button data-mode="free">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.free', _block_vars=_block_vars))
    yield '</button><button data-mode="challenge" hidden>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.challenge', _block_vars=_block_vars))
    yield '</button></div><p id="heading"></p><div class="middle" data-when="ready"><ul class="legend">'
    l_0_letters = context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.legend.letters', _block_vars=_block_vars)
    _block_vars['letters'] = l_0_letters
    l_1_loop = missing
    for (l_1_kind, l_1_multiplier), l_1_loop in LoopContext([('plain', ''), ('blue', '×2'), ('red', '×3'), ('green', '')], undefined):
        l_1_game = resolve('game')
        l_1_letter = missing
        _loop_vars = {}
        pass
        l_1_letter = environment.getitem((undefined(name='letters') if l_0_letters is missing else l_0_letters), (environment.getattr(l_1_loop, 'index0') % t_2((undefined(name='letters') if l_0_letters is missing else l_0_letters))))
        _loop_vars['letter'] = l_1_letter
        yield '<li><span class="rain-tile" aria-hidden="true" data-kind="'
        yield escape(l_1_kind)
        yield '" data-multiplier="'
        yield escape(l_1_multiplier)
        yield '" data-points="'
        yield escape(environment.getitem(context.call(environment.getattr(environment.getattr(environment.getattr((undefined(name='game') if l_1_game is missing else l_1_game), 'words'), 'tiles'), 'get'), (undefined(name='letter') if l_1_letter is missing else l_1_letter), [1], _loop_vars=_loop_vars), 0))
        yield '">'
        yield escape((undefined(name='letter') if l_1_letter is missing else l_1_letter))
        if (l_1_kind == 'green'):
            pass
            yield '<i data-seconds="'
            yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.seconds', n='+5', _loop_vars=_loop_vars))
            yield '"></i>'
        yield '</span>'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), markup_join(('rain.legend.', l_1_kind, )), _loop_vars=_loop_vars))
        yield '</li>'
    l_1_loop = l_1_kind = l_1_multiplier = l_1_letter = l_1_game = missing
    yield '</ul><p>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.intro', _block_vars=_block_vars))
    yield '</p></div><div class="middle" data-when="paused" hidden><h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.paused', _block_vars=_block_vars))
    yield '</h2></div><div class="middle" data-when="over" hidden><h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.over', _block_vars=_block_vars))
    yield '</h2><div id="final"></div><p id="sum"></p></div><p id="facts"></p></div></div><div class="desk" data-when="playing" hidden><div class="compose"><input id="compose" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.field', _block_vars=_block_vars))
    yield '" aria-describedby="word prompt projected" autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false" enterkeyhint="send"><span id="word"></span><span id="prompt"></span><span id="projected"></span>'
    yield escape(context.call((undefined(name='tool') if l_0_tool is missing else l_0_tool), 'erase', context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.erase', _block_vars=_block_vars), 'M9 6h11v12H9l-6-6zM12 10l4 4M16 10l-4 4', _block_vars=_block_vars))
    yield '</div><div data-rack role="group" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.rack', _block_vars=_block_vars))
    yield '">'
    for l_1__ in context.call((undefined(name='range') if l_0_range is missing else l_0_range), 7, _block_vars=_block_vars):
        _loop_vars = {}
        pass
        yield '<span></span>'
    l_1__ = missing
    yield '</div><div class="tools">'
    yield escape(context.call((undefined(name='tool') if l_0_tool is missing else l_0_tool), 'shuffle', context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.shuffle', _block_vars=_block_vars), 'M4 7h3l9 10h4M4 17h3l9-10h4M18 4l3 3-3 3M18 14l3 3-3 3', _block_vars=_block_vars))
    yield escape(context.call((undefined(name='tool') if l_0_tool is missing else l_0_tool), 'sort', context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.sort', _block_vars=_block_vars), 'M6 5v14l-3-3M6 19l3-3M13 6h3M13 12h5M13 18h8', _block_vars=_block_vars))
    yield '<button class="button" id="submit">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.submit', _block_vars=_block_vars))
    yield '</button></div></div><div class="start" data-when="ready paused over"><label data-when="ready"><input type="checkbox" id="slow">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.slow', _block_vars=_block_vars))
    yield '</label><div class="buttons" data-when="over" hidden><button class="button quiet" data-open="stats">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'share.share', _block_vars=_block_vars))
    yield '</button><button class="button quiet" data-open="challenge">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'dare.title', _block_vars=_block_vars))
    yield '</button></div><div class="buttons"><button class="button quiet" id="restart" hidden>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.restart', _block_vars=_block_vars))
    yield '</button><button class="button" id="go">'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.go.ready', _block_vars=_block_vars))
    yield '</button></div></div><div class="log"><h2>'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.log', _block_vars=_block_vars))
    yield '</h2><ol id="log" tabindex="0" aria-label="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.log', _block_vars=_block_vars))
    yield '" data-empty="'
    yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.emptyLog', _block_vars=_block_vars))
    yield '"></ol><dl class="keys">'
    for (l_1_key, l_1_action) in [('Enter', 'submit'), (context.call((undefined(name='t') if l_0_t is missing else l_0_t), 'rain.spaceKey', _block_vars=_block_vars), 'shuffle'), ('↑', 'sort'), ('Esc', 'pause')]:
        _loop_vars = {}
        pass
        yield '<dt>'
        yield escape(l_1_key)
        yield '</dt><dd>'
        yield escape(context.call((undefined(name='t') if l_0_t is missing else l_0_t), markup_join(('rain.', l_1_action, )), _loop_vars=_loop_vars))
        yield '</dd>'
    l_1_key = l_1_action = missing
    yield '</dl></div></div>'

blocks = {'archive': block_archive, 'game': block_game}
debug_info = '1=13'