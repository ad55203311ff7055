from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'theme-words/picture.html'

def root(context, missing=missing):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_names = missing
    pass
    l_0_names = {'G': 'correct', 'Y': 'present', '-': 'absent'}
    context.vars['names'] = l_0_names
    context.exported_vars.add('names')
    for l_1_row in ['GGGG', '-YG-G', 'Y-GG-Y']:
        _loop_vars = {}
        pass
        yield '<div class="example pyramid">'
        for l_2_mark in l_1_row:
            _loop_vars = {}
            pass
            yield '<span class="tile" data-mark="'
            yield escape(environment.getitem((undefined(name='names') if l_0_names is missing else l_0_names), l_2_mark))
            yield '"></span>'
        l_2_mark = missing
        yield '</div>'
    l_1_row = missing

blocks = {}
debug_info = '1=12'