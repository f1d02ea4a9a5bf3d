/* The lab as it is set. BUG=no-seed, total-kept, extra-guess, debug-lines or feof spoils it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    const char *bug = getenv("BUG") ? getenv("BUG") : "";
    FILE *file = fopen("number1.txt", "r");
    int seed, min, max, runs;
    long total = 0;
    while (fscanf(file, "%d %d %d %d", &seed, &min, &max, &runs) == 4 || (!strcmp(bug, "feof") && (bug = ""))) {
        if (strcmp(bug, "no-seed")) srand(seed);
        if (strcmp(bug, "total-kept")) total = 0;
        for (int run = 0; run < runs; run++) {
            int secret = min + rand() % (max - min + 1), lo = min, hi = max, guess;
            total += !strcmp(bug, "extra-guess");
            do {
                guess = (lo + hi) / 2;
                total++;
                if (guess < secret) lo = guess + 1; else hi = guess - 1;
            } while (guess != secret);
        }
        if (!strcmp(bug, "debug-lines")) printf("total = %ld\n", total);
        printf("Seed: %d, min: %d, max: %d, average number of guesses: %.3f.\n", seed, min, max, (double)total / runs);
    }
    return 0;
}
