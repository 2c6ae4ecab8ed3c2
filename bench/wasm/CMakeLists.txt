tsumeru_program(bench_solvers bot pack)
tsumeru_bare_module(bench_solvers)
