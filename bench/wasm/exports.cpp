// For solvers_in_browser.mjs. It is built from the page's own libraries.

#include "solver_jobs.h"

extern "C" [[gnu::used]] int run_job(int index) { return tsumeru::bench::solver_jobs[index].run(); }
