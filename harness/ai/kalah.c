/* An exact Kalah solver. It shares nothing with the expert's search.
 *
 * A board is twelve pits, the mover's first. Its value is how many more of the seeds still in play
 * the mover banks than the opponent. The stores do not affect that, so they are left out.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 6, PITS = 12, STORE = 6, LAP = 13, SLOT_BITS = 24 };

typedef struct { uint8_t pit[PITS]; } Board;
/* The key is the whole board, five bits a pit, so no two boards are ever confused. */
typedef struct { uint64_t key; int8_t low, high, move, empty_capture; } Entry;

static Entry *table;

static int seeds_on(const uint8_t *side) {
    return side[0] + side[1] + side[2] + side[3] + side[4] + side[5];
}

/* Plays a pit and gives the seeds banked. The board is turned round unless the mover goes again. */
static int sow(Board *board, int pit, int empty_capture, int *again) {
    uint8_t *pits = board->pit;
    int seeds = pits[pit], hole = pit, banked = 0;
    pits[pit] = 0;
    while (seeds--) {
        if (++hole == LAP) hole = 0;
        if (hole == STORE) banked++;
        else pits[hole - (hole > STORE)]++;
    }
    if (hole < STORE && pits[hole] == 1 && (empty_capture || pits[PITS - 1 - hole])) {
        banked += 1 + pits[PITS - 1 - hole];
        pits[hole] = pits[PITS - 1 - hole] = 0;
    }
    if (!(*again = hole == STORE)) {
        Board before = *board;
        memcpy(pits, before.pit + SIDE, SIDE);
        memcpy(pits + SIDE, before.pit, SIDE);
    }
    return banked;
}

/* A bound on the value: from below if it reaches `goal`, and from above if it does not. */
static int bound(const Board *board, int goal, int empty_capture) {
    int mine = seeds_on(board->pit), theirs = seeds_on(board->pit + SIDE), all = mine + theirs;
    if (!mine || !theirs) return mine - theirs;
    if (goal > all) return all;
    if (goal <= -all) return -all;

    uint64_t key = 0;
    for (int pit = 0; pit < PITS; pit++) key = key << 5 | board->pit[pit];
    Entry *slot = table + (key * 0x9E3779B97F4A7C15u >> (64 - SLOT_BITS)), entry = *slot;
    if (entry.key != key || entry.empty_capture != empty_capture)
        entry = (Entry){key, -all, all, -1, empty_capture};
    if (entry.low >= goal) return entry.low;
    if (entry.high < goal) return entry.high;

    /* The order affects only the time: what worked before, extra turns, gains, then hoarding. */
    struct { Board board; int pit, banked, again, rank; } moves[SIDE], move;
    int count = 0;
    for (move.pit = SIDE - 1; move.pit >= 0; move.pit--) {
        if (!board->pit[move.pit]) continue;
        move.board = *board;
        move.banked = sow(&move.board, move.pit, empty_capture, &move.again);
        move.rank = move.pit == entry.move ? 200 : move.again ? 100
            : 2 * move.banked + seeds_on(move.board.pit + SIDE) - seeds_on(move.board.pit);
        int at = count++;
        for (; at && moves[at - 1].rank < move.rank; at--) moves[at] = moves[at - 1];
        moves[at] = move;
    }

    int best = -all;
    for (int at = 0; at < count && best < goal; at++) {
        int banked = moves[at].banked, value = moves[at].again
            ? banked + bound(&moves[at].board, goal - banked, empty_capture)
            : banked - bound(&moves[at].board, banked - goal + 1, empty_capture);
        if (value > best) best = value;
        if (value >= goal) entry.move = moves[at].pit;
    }
    if (best >= goal) entry.low = best;
    else entry.high = best;
    *slot = entry;
    return best;
}

/* The value of a board of at most 31 seeds. */
int kalah_value(const uint8_t *pits, int empty_capture) {
    if (!table && !(table = calloc((size_t)1 << SLOT_BITS, sizeof *table))) abort();
    Board board;
    memcpy(board.pit, pits, PITS);
    int high = seeds_on(pits) + seeds_on(pits + SIDE), low = -high, guess = 0;
    while (low < high) {
        int goal = guess + (guess == low);
        guess = bound(&board, goal, empty_capture);
        if (guess >= goal) low = guess;
        else high = guess;
    }
    return low;
}
