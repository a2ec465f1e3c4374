#include <cglm/cglm.h>
