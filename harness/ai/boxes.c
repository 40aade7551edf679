/* An exact Dots solver. It tries every line in every set of open lines, and knows nothing of chains.
 *
 * A set has a bit for each line. A value is the mover's lead in the boxes that are still open.
 */
#include <stdint.h>

/* `one` and `other` hold, for each line, the set of sides of the two boxes that it parts.
 * `values` has room for every set. */
void boxes_values(int lines, const uint32_t *one, const uint32_t *other, int8_t *values) {
    values[0] = 0;
    for (uint32_t open = 1; open < 1u << lines; open++) {
        int best = INT8_MIN;
        for (uint32_t untried = open; untried; untried &= untried - 1) {
            int line = __builtin_ctz(untried);
            uint32_t rest = open ^ 1u << line;
            int closed = !(one[line] & rest) + !(other[line] & rest);
            int value = closed ? closed + values[rest] : -values[rest];
            if (value > best) best = value;
        }
        values[open] = best;
    }
}
