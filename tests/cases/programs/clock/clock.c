/* A clock on arrays, which asks again until it gets 0. BUG=fifo-trays or BUG=crash spoils it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int queue[1000], head, count, trays[4][12], height[4];
static const int holds[4] = {4, 2, 3, 11};
static const char *bug;

static void put(int marble) { queue[(head + count++) % 1000] = marble; }
static int take(void) { int marble = queue[head]; head = (head + 1) % 1000; count--; return marble; }

static void minute(void) {
    int marble = take();
    for (int t = 0; t < 4; t++) {
        if (height[t] < holds[t]) { trays[t][height[t]++] = marble; return; }
        for (int i = 0; i < holds[t]; i++) put(trays[t][strcmp(bug, "fifo-trays") ? holds[t] - 1 - i : i]);
        height[t] = 0;
    }
    put(marble);
}

int main(void) {
    bug = getenv("BUG") ? getenv("BUG") : "";
    puts("*** MARBLE CLOCK 2000 ***\nCOMP 210, section 3\nOne cycle is 12 hours.");
    for (int n;;) {
        printf("Number of marbles, 21 to 999 (0 to quit) -> ");
        if (scanf("%d", &n) != 1 || n == 0) return 0;
        if (n < 21) { printf("%d marbles are too few.\n", n); continue; }
        head = count = 0;
        for (int i = 1; i <= n; i++) put(i);
        long cycles = 0;
        for (int sorted = 0; !sorted; cycles++) {
            for (int i = 0; i < 720; i++) minute();
            sorted = 1;
            for (int i = 1; i <= n; i++) { int marble = take(); sorted &= marble == i; put(marble); }
        }
        printf("The order is restored after %ld cycles, or %.1f days.\n", cycles, cycles / 2.0);
        if (!strcmp(bug, "crash")) { fflush(stdout); *(volatile int *)0 = 1; }
    }
}
