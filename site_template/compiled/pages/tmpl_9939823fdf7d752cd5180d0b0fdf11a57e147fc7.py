from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_icon = l_0_example = missing
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    pass
    def macro(l_1_name):
        t_2 = []
        l_1_paths = missing
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        pass
        l_1_paths = {'back': 'M14 6l-6 6 6 6', 'help': 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 113.5 2.3c-.7.3-1 .8-1 1.5M12 16.5v.1', 'stats': 'M6 19v-7M12 19V5M18 19V9', 'archive': 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4', 'settings': 'M4 8h16M4 16h16M9 5v6M15 13v6'}
        t_2.extend((
            '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="',
            escape(environment.getitem((undefined(name='paths') if l_1_paths is missing else l_1_paths), l_1_name)),
            '"/></svg>',
        ))
        return concat(t_2)
    context.exported_vars.add('icon')
    context.vars['icon'] = l_0_icon = Macro(environment, macro, 'icon', ('name',), False, False, False, context.eval_ctx.autoescape)
    def macro(l_1_word, l_1_marks):
        t_3 = []
        l_1_names = l_1_spoken = missing
        if l_1_word is missing:
            l_1_word = undefined("parameter 'word' was not provided", name='word')
        if l_1_marks is missing:
            l_1_marks = undefined("parameter 'marks' was not provided", name='marks')
        pass
        l_1_names = {'G': 'correct', 'Y': 'present', '-': 'absent'}
        l_1_spoken = []
        l_2_loop = missing
        for l_2_letter, l_2_loop in LoopContext(l_1_word, undefined):
            l_2_t = resolve('t')
            l_2__ = resolve('_')
            _loop_vars = {}
            pass
            if (environment.getitem(l_1_marks, environment.getattr(l_2_loop, 'index0')) in (undefined(name='names') if l_1_names is missing else l_1_names)):
                pass
                l_2__ = context.call(environment.getattr((undefined(name='spoken') if l_1_spoken is missing else l_1_spoken), 'append'), markup_join((l_2_letter, ' ', context.call((undefined(name='t') if l_2_t is missing else l_2_t), markup_join(('mark.', environment.getitem((undefined(name='names') if l_1_names is missing else l_1_names), environment.getitem(l_1_marks, environment.getattr(l_2_loop, 'index0'))), )), _loop_vars=_loop_vars), )), _loop_vars=_loop_vars)
                _loop_vars['_'] = l_2__
        l_2_loop = l_2_letter = l_2_t = l_2__ = missing
        t_3.extend((
            '<div class="example" role="img" aria-label="',
            escape(l_1_word),
            ': ',
            escape(t_1(context.eval_ctx, (undefined(name='spoken') if l_1_spoken is missing else l_1_spoken), ', ')),
            '">',
        ))
        l_2_loop = missing
        for l_2_letter, l_2_loop in LoopContext(l_1_word, undefined):
            l_2_mark = missing
            _loop_vars = {}
            pass
            l_2_mark = context.call(environment.getattr((undefined(name='names') if l_1_names is missing else l_1_names), 'get'), environment.getitem(l_1_marks, environment.getattr(l_2_loop, 'index0')), _loop_vars=_loop_vars)
            _loop_vars['mark'] = l_2_mark
            t_3.append(
                '<span class="tile"',
            )
            if (undefined(name='mark') if l_2_mark is missing else l_2_mark):
                pass
                t_3.extend((
                    ' data-mark="',
                    escape((undefined(name='mark') if l_2_mark is missing else l_2_mark)),
                    '"',
                ))
            t_3.extend((
                '>',
                escape(l_2_letter),
                '</span>',
            ))
        l_2_loop = l_2_letter = l_2_mark = missing
        t_3.append(
            '</div>',
        )
        return concat(t_3)
    context.exported_vars.add('example')
    context.vars['example'] = l_0_example = Macro(environment, macro, 'example', ('word', 'marks'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18'