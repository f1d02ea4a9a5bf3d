/* The marble clock on plain arrays. `clock sweep FROM TO` uses the permutation, and `clock run MARBLES` the experiment. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RING = 1 << 15, TRAYS = 4 };
static const int capacity[TRAYS] = {4, 2, 3, 11};
static int queue[RING], tray[TRAYS][11], height[TRAYS];
static unsigned front, back;

static void enqueue(int marble) { queue[back++ % RING] = marble; }
static int dequeue(void) { return queue[front++ % RING]; }

static void fill(int marbles) {
    front = back = 0;
    for (int marble = 0; marble < marbles; marble++) enqueue(marble);
}

static void run_cycle(void) {
    for (int minute = 0; minute < 720; minute++) {
        int marble = dequeue(), t = 0;
        for (; t < TRAYS && height[t] == capacity[t]; t++)
            while (height[t]) enqueue(tray[t][--height[t]]);
        if (t < TRAYS) tray[t][height[t]++] = marble;
        else enqueue(marble);
    }
}

static unsigned __int128 by_permutation(int marbles) {
    static int order[RING];
    unsigned __int128 cycles = 1;
    fill(marbles);
    run_cycle();
    for (int place = 0; place < marbles; place++) order[place] = dequeue();
    for (int first = 0; first < marbles; first++) {
        unsigned length = 0;
        for (int place = first, next; order[place] >= 0; place = next, length++) next = order[place], order[place] = -1;
        if (!length) continue;
        unsigned divisor = length;
        for (unsigned rest = cycles % length, next; rest; divisor = rest, rest = next) next = divisor % rest;
        cycles *= length / divisor;
    }
    return cycles;
}

static long by_experiment(int marbles) {
    long cycles = 0;
    fill(marbles);
    for (int in_order = 0; !in_order; cycles++) {
        run_cycle();
        in_order = 1;
        for (int expected = 0; expected < marbles; expected++) {
            int marble = dequeue();
            in_order &= marble == expected;
            enqueue(marble);
        }
    }
    return cycles;
}

static void print_digits(unsigned __int128 number) {
    if (number >= 10) print_digits(number / 10);
    putchar('0' + (int)(number % 10));
}

int main(int argc, char **argv) {
    if (argc == 3 && !strcmp(argv[1], "run")) return printf("%ld\n", by_experiment(atoi(argv[2]))) < 0;
    if (argc != 4) return 2;
    for (int marbles = atoi(argv[2]), last = atoi(argv[3]); marbles <= last; marbles++) {
        print_digits(by_permutation(marbles));
        putchar('\n');
    }
}
