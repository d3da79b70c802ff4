// The libFuzzer target. COMPARE is compare_cards or compare_maze.
#include "compare.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    COMPARE((struct span){data, data + size});
    return 0;
}
