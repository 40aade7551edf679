/* An exact Connect Four solver. It shares nothing with the expert's search.
 *
 * A side's discs are bits, a byte for each row from the bottom. A position's value, for the side to
 * move, is 0 for a draw, and for a win one more than the cells left free at the end. A loss is the
 * negative of that.
 */
#include <stdint.h>

enum { WIDTH = 7, HEIGHT = 6, CELLS = 42, SLOT_BITS = 22 };

typedef uint64_t Cells;
/* The key is the whole board, so no two boards are ever confused. */
typedef struct { Cells key; int8_t low, high; } Entry;

static const Cells BOARD = 0x7f7f7f7f7f7f, FLOOR = 0x7f, FIRST_COLUMN = 0x010101010101;
static Entry table[1 << SLOT_BITS];

/* The cells, free or not, at which a line has its other three discs. */
static Cells fourths(Cells discs) {
    static const int steps[] = {1, 7, 8, 9};
    Cells cells = 0;
    for (int n = 0; n < 4; n++) {
        int s = steps[n];
        Cells a = discs, b = discs >> s, c = discs >> 2 * s, d = discs >> 3 * s;
        cells |= (b & c & d) | (a & c & d) << s | (a & b & d) << 2 * s | (a & b & c) << 3 * s;
    }
    return cells & BOARD;
}

static Cells landings(Cells taken) { return (taken << 8 | FLOOR) & ~taken; }

static int reaches(Cells own, Cells other, int goal) {
    Cells taken = own | other, moves = landings(taken) & BOARD;
    int free = CELLS - __builtin_popcountll(taken);
    if (!free) return 0 >= goal;
    if (fourths(own) & moves) return free >= goal;
    Cells danger = fourths(other) & ~taken, blocks = danger & moves;
    if (blocks) moves = blocks & (blocks - 1) ? 0 : blocks;
    moves &= ~(danger >> 8);
    if (!moves) return 1 - free >= goal;

    Cells key = own | landings(taken);
    Entry *entry = &table[key * 0x9e3779b97f4a7c15u >> (64 - SLOT_BITS)], known = *entry;
    if (known.key != key) known = (Entry){key, free > 3 ? 3 - free : 0, free > 2 ? free - 2 : 0};
    if (known.low >= goal) return 1;
    if (known.high < goal) return 0;

    Cells discs[WIDTH];
    int promise[WIDTH], is_reached = 0;
    for (int column = 0; column < WIDTH; column++) {
        discs[column] = moves & FIRST_COLUMN << column;
        promise[column] = !discs[column] ? 0 : 10 - (column - 3) * (column - 3)
            + 16 * __builtin_popcountll(fourths(own | discs[column]) & ~taken);
    }
    while (!is_reached) {
        int next = 0;
        for (int column = 1; column < WIDTH; column++)
            if (promise[column] > promise[next]) next = column;
        if (!promise[next]) break;
        promise[next] = 0;
        is_reached = !reaches(other, own | discs[next], 1 - goal);
    }
    if (is_reached) known.low = goal;
    else known.high = goal - 1;
    *entry = known;
    return is_reached;
}

/* Whether an unfinished game is worth `goal` or more. `line` is its position line. */
int fours_reaches(const char *line, int goal) {
    Cells x = 0, o = 0;
    for (int row = HEIGHT - 1; row >= 0; row--, line++)
        for (int column = 0; column < WIDTH; column++, line++) {
            x |= (Cells)(*line == 'x') << (8 * row + column);
            o |= (Cells)(*line == 'o') << (8 * row + column);
        }
    return __builtin_popcountll(x | o) % 2 ? reaches(o, x, goal) : reaches(x, o, goal);
}
