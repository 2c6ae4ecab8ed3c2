#include "ui/format.h"

#include "support/support.h"
