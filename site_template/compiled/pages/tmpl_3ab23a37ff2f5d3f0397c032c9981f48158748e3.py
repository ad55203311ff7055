from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'home.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    pass
    parent_template = environment.get_template('page.html', 'home.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    yield from parent_template.root_render_func(context)

def block_head(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_super = context.super('head', block_head)
    _block_vars = {}
    l_0_site = resolve('site')
    try:
        t_1 = environment.filters['list']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'list' found.")
    try:
        t_2 = environment.filters['selectattr']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'selectattr' found.")
    pass
    yield escape(context.call(l_0_super, _block_vars=_block_vars))
    if t_1(context.eval_ctx, t_2(context, environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'games'), 'daily')):
        pass
        yield '<link rel="alternate" type="application/atom+xml" href="feed.xml">'

def block_width(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass
    yield ' front'

def block_header(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_site = resolve('site')
    l_0_description = resolve('description')
    pass
    yield '<header class="masthead">'
    template = environment.get_template('logo.html', 'home.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield '<h1>'
    yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title'))
    yield '</h1><p>'
    yield escape((undefined(name='description') if l_0_description is missing else l_0_description))
    yield '</p></header>'

def block_main(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_cards = resolve('cards')
    try:
        t_3 = environment.filters['urlencode']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'urlencode' found.")
    pass
    yield '<ul class="games">'
    for l_1_card in (undefined(name='cards') if l_0_cards is missing else l_0_cards):
        _loop_vars = {}
        pass
        yield '<li lang="'
        yield escape(environment.getattr(environment.getattr(l_1_card, 'game'), 'language'))
        yield '"><div class="picture" aria-hidden="true"'
        if (environment.getattr(environment.getattr(l_1_card, 'game'), 'absent_color') == 'red'):
            pass
            yield ' data-absent="red"'
        yield '>'
        l_2_game = environment.getattr(l_1_card, 'game')
        l_2_t = environment.getattr(l_1_card, 't')
        pass
        template = environment.get_or_select_template(markup_join((environment.getattr(l_2_game, 'kind'), '/picture.html', )), 'home.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'game': l_2_game, 't': l_2_t, 'card': l_1_card}))
        try:
            for event in gen:
                yield event
        finally: gen.close()
        l_2_game = l_2_t = missing
        yield '</div><div class="about"><h2><a href="'
        yield escape(t_3(environment.getattr(environment.getattr(l_1_card, 'game'), 'name')))
        yield '/">'
        yield escape(environment.getattr(environment.getattr(l_1_card, 'game'), 'title'))
        yield '</a></h2><p>'
        yield escape(environment.getattr(l_1_card, 'description'))
        yield '</p><span class="button" aria-hidden="true">'
        yield escape(context.call(environment.getattr(l_1_card, 't'), 'help.play', title=environment.getattr(environment.getattr(l_1_card, 'game'), 'title'), _loop_vars=_loop_vars))
        yield '</span><a class="more" href="'
        yield escape(t_3(environment.getattr(environment.getattr(l_1_card, 'game'), 'name')))
        yield '/rules/">'
        yield escape(context.call(environment.getattr(l_1_card, 't'), 'help.title', _loop_vars=_loop_vars))
        yield '<span class="sr-only">: '
        yield escape(environment.getattr(environment.getattr(l_1_card, 'game'), 'title'))
        yield '</span></a></div></li>'
    l_1_card = missing
    yield '</ul>'

blocks = {'head': block_head, 'width': block_width, 'header': block_header, 'main': block_main}
debug_info = '1=12'