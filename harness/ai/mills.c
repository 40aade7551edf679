/* An exact solver for Morris with three pieces against three or four. It shares nothing with the
 * expert's tables: it reads the board from a drawing, uses no symmetry, and keeps an entry for every
 * position, filed by which points are taken and then by who has each.
 *
 * A set of points has a bit for each, in reading order. A position's plies are the moves of both
 * sides to the end: odd if the mover wins, even if they lose, and DRAWN if neither. The limit of 250
 * moves is left to the caller.
 */
#include <stdint.h>
#include <stdlib.h>

enum { POINTS = 24, WIDTH = 13, DRAWN = 255, MOST_MOVES = 128, ALL = (1 << POINTS) - 1 };

static const char DRAWING[] =
    "o-----o-----o"
    "|\\    |    /|"
    "| o---o---o |"
    "| |   |   | |"
    "| | o-o-o | |"
    "| | |   | | |"
    "o-o-o   o-o-o"
    "| | |   | | |"
    "| | o-o-o | |"
    "| |   |   | |"
    "| o---o---o |"
    "|/    |    \\|"
    "o-----o-----o";

typedef struct { uint32_t mover, other; } Position;
/* `hopes` counts the moves that take nothing, and are not yet known to lose. */
typedef struct { uint8_t plies, hopes; } Entry;
typedef struct { Position at; Entry *entry; } Found;
typedef struct { Entry *entries; Found *found; size_t count; } Ending;

#define EACH(point, set) \
    for (uint32_t rest_##point = (set), point; \
         rest_##point && (point = __builtin_ctz(rest_##point), 1); \
         rest_##point &= rest_##point - 1)

static uint32_t links[2][POINTS], row_of[POINTS], column_of[POINTS], choose[POINTS + 1][8];
/* These let `entry_of` take eight points at a time. */
static uint32_t ranks[3][8][256];
static uint8_t sizes[256], owners[256][256];
/* By whether the diagonals count, and by six pieces or seven. Six fly, so they need one board. */
static Ending endings[2][2];

static int point_at(int cell) {
    int point = 0;
    for (int earlier = 0; earlier < cell; earlier++) point += DRAWING[earlier] == 'o';
    return point;
}

/* The cell of the next point along a stroke of this kind, or -1. */
static int follow(int cell, int across, int down, char stroke) {
    int x = cell % WIDTH + across, y = cell / WIDTH + down;
    if (x < 0 || x >= WIDTH || y >= WIDTH || DRAWING[y * WIDTH + x] != stroke) return -1;
    while (DRAWING[y * WIDTH + x] != 'o') x += across, y += down;
    return y * WIDTH + x;
}

static void read_stroke(int across, int down, char stroke, uint32_t *line_of) {
    for (int cell = 0; cell < WIDTH * WIDTH; cell++) {
        int next = DRAWING[cell] == 'o' ? follow(cell, across, down, stroke) : -1;
        if (next < 0) continue;
        int a = point_at(cell), b = point_at(next), last = follow(next, across, down, stroke);
        for (int diagonals = !line_of; diagonals < 2; diagonals++) {
            links[diagonals][a] |= 1u << b;
            links[diagonals][b] |= 1u << a;
        }
        if (line_of && last >= 0) {
            int c = point_at(last);
            line_of[a] = line_of[b] = line_of[c] = 1u << a | 1u << b | 1u << c;
        }
    }
}

__attribute__((constructor)) static void set_up(void) {
    read_stroke(1, 0, '-', row_of);
    read_stroke(0, 1, '|', column_of);
    read_stroke(1, 1, '\\', NULL);
    read_stroke(-1, 1, '/', NULL);
    for (int n = 0; n <= POINTS; n++)
        for (int k = 0; k < 8; k++)
            choose[n][k] = !k ? 1 : !n ? 0 : choose[n - 1][k - 1] + choose[n - 1][k];
    for (int taken = 0; taken < 256; taken++)
        EACH(point, taken) {
            int place = sizes[taken]++;
            for (int own = 0; own < 256; own++) owners[taken][own] |= (own >> point & 1) << place;
            for (int third = 0; third < 3; third++)
                for (int before = 0; before + place < 7; before++)
                    ranks[third][before][taken] += choose[8 * third + point][before + place + 1];
        }
}

static int size(uint32_t set) { return sizes[set & 255] + sizes[set >> 8 & 255] + sizes[set >> 16]; }

static int in_mill(uint32_t pieces, int point) {
    return !(row_of[point] & ~pieces) || !(column_of[point] & ~pieces);
}

static Ending *ending_of(int diagonals, int pieces) {
    return &endings[pieces == 7 && diagonals][pieces == 7];
}

static inline Entry *entry_of(int diagonals, Position at) {
    uint32_t rank = 0, pattern = 0, seen = 0;
#pragma GCC unroll 3
    for (int third = 0; third < 3; third++) {
        uint8_t taken = (at.mover | at.other) >> 8 * third, own = at.mover >> 8 * third;
        rank += ranks[third][seen][taken];
        pattern |= owners[taken][own] << seen;
        seen += sizes[taken];
    }
    return &ending_of(diagonals, seen)->entries[rank << seen | pattern];
}

static int plies_of(int diagonals, Position at) {
    return size(at.mover) < 3 ? 0 : entry_of(diagonals, at)->plies;
}

static uint32_t reach(int diagonals, uint32_t pieces, int point) {
    return size(pieces) == 3 ? ALL : links[diagonals][point];
}

static int moves_of(int diagonals, Position at, Position *after) {
    int count = 0;
    EACH(from, at.mover) EACH(to, reach(diagonals, at.mover, from) & ~(at.mover | at.other)) {
        uint32_t moved = at.mover ^ 1u << from ^ 1u << to, loose = 0;
        if (!in_mill(moved, to)) {
            after[count++] = (Position){at.other, moved};
            continue;
        }
        EACH(point, at.other) if (!in_mill(at.other, point)) loose |= 1u << point;
        EACH(point, loose ? loose : at.other)
            after[count++] = (Position){at.other ^ 1u << point, moved};
    }
    return count;
}

/* The plies that a position would have if its only moves were those that take a piece. */
static int by_a_removal(int diagonals, Position at) {
    Position after[MOST_MOVES];
    int soonest = DRAWN, longest = 0;
    for (int index = moves_of(diagonals, at, after); index--;) {
        if (after[index].mover == at.other) continue;
        int plies = plies_of(diagonals, after[index]);
        if (plies == DRAWN) longest = DRAWN;
        else if (plies % 2 == 0) soonest = plies + 1 < soonest ? plies + 1 : soonest;
        else if (plies + 1 > longest) longest = plies + 1;
    }
    return soonest < DRAWN ? soonest : longest;
}

static void note(int diagonals, Ending *ending, Position at, int plies) {
    Entry *entry = entry_of(diagonals, at);
    if (plies >= entry->plies) return;
    if (entry->plies == DRAWN) ending->found[ending->count++] = (Found){at, entry};
    entry->plies = plies;
}

static uint32_t next_of_its_size(uint32_t set) {
    uint32_t raised = set + (set & -set);
    return raised | (set ^ raised) >> (2 + __builtin_ctz(set));
}

/* Counts the hopes, and notes what a removal wins and what is lost for want of any other move. */
static void begin(int diagonals, Ending *ending, int own, int theirs) {
    for (uint32_t mover = (1 << own) - 1; mover <= ALL; mover = next_of_its_size(mover)) {
        uint32_t closing = 0;
        int quiet = 0, quiet_to[POINTS] = {0};
        EACH(from, mover) EACH(to, reach(diagonals, mover, from) & ~mover) {
            if (in_mill(mover ^ 1u << from ^ 1u << to, to)) closing |= 1u << to;
            else quiet++, quiet_to[to]++;
        }
        for (uint32_t other = (1 << theirs) - 1; other <= ALL; other = next_of_its_size(other)) {
            if (mover & other) continue;
            Position at = {mover, other};
            int hopes = quiet;
            EACH(point, other) hopes -= quiet_to[point];
            *entry_of(diagonals, at) = (Entry){DRAWN, hopes};
            if (hopes && !(closing & ~other)) continue;
            int plies = theirs == 3 && closing & ~other ? 1 : by_a_removal(diagonals, at);
            if (plies % 2 || !hopes) note(diagonals, ending, at, plies);
        }
    }
}

static void step_back(int diagonals, Ending *ending, Position at, int plies) {
    EACH(to, at.other) {
        if (in_mill(at.other, to)) continue;
        EACH(from, reach(diagonals, at.other, to) & ~(at.mover | at.other)) {
            Position before = {at.other ^ 1u << to ^ 1u << from, at.mover};
            if (plies % 2 == 0) {
                note(diagonals, ending, before, plies + 1);
                continue;
            }
            Entry *entry = entry_of(diagonals, before);
            if (--entry->hopes || entry->plies != DRAWN) continue;
            int removing = by_a_removal(diagonals, before);
            note(diagonals, ending, before, removing > plies ? removing : plies + 1);
        }
    }
}

static Ending *solved(int diagonals, int pieces) {
    Ending *ending = ending_of(diagonals, pieces);
    if (ending->entries) return ending;
    if (pieces == 7) solved(diagonals, 6);
    size_t slots = (size_t)choose[POINTS][pieces] << pieces;
    ending->entries = malloc(slots * sizeof(Entry));
    ending->found = malloc(slots * sizeof(Found));
    for (int own = 3; own <= pieces - 3; own++) begin(diagonals, ending, own, pieces - own);
    for (int plies = 0, more = 1; more; plies++) {
        more = 0;
        for (size_t index = 0; index < ending->count; index++) {
            int own = ending->found[index].entry->plies;
            if (own == plies) step_back(diagonals, ending, ending->found[index].at, plies);
            more |= own > plies;
        }
    }
    return ending;
}

int mills_plies(int diagonals, uint32_t mover, uint32_t other) {
    solved(diagonals, size(mover | other));
    return plies_of(diagonals, (Position){mover, other});
}

/* Of a thousand moves, how many change the result for the worse. */
int mills_spoilers(int diagonals, uint32_t mover, uint32_t other) {
    Position after[MOST_MOVES];
    int own = mills_plies(diagonals, mover, other), spoilers = 0;
    int count = moves_of(diagonals, (Position){mover, other}, after);
    for (int index = 0; index < count; index++) {
        int theirs = plies_of(diagonals, after[index]);
        spoilers += own == DRAWN ? theirs != DRAWN && theirs % 2 : own % 2 && theirs % 2;
    }
    return count ? 1000 * spoilers / count : 0;
}

/* Counts by their plies the positions that are not drawn, in which the mover has `own` pieces. */
void mills_census(int diagonals, int own, int theirs, uint32_t *counts) {
    Ending *ending = solved(diagonals, own + theirs);
    for (Found *found = ending->found; found < ending->found + ending->count; found++)
        if (size(found->at.mover) == own) counts[found->entry->plies]++;
}

/* Writes all those that the census counts under `plies`. */
void mills_list(int diagonals, int own, int theirs, int plies, Position *list) {
    Ending *ending = solved(diagonals, own + theirs);
    for (Found *found = ending->found; found < ending->found + ending->count; found++)
        if (size(found->at.mover) == own && found->entry->plies == plies) *list++ = found->at;
}
