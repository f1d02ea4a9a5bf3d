/* A model-written student's guesser. Each -D puts one mistake into it. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    FILE *file = fopen("number1.txt", "r");
    int seed, min, max, simulations;
    long total = 0;
    while (fscanf(file, "%d %d %d %d", &seed, &min, &max, &simulations) == 4) {
#ifndef NO_SEED
        srand(seed);
#endif
#ifndef TOTAL_KEPT
        total = 0;
#endif
        for (int i = 0; i < simulations; i++) {
#ifdef RESEED
            srand(seed);
#endif
#ifdef RANGE_SHORT
            int secret = min + rand() % (max - min);
#else
            int secret = min + rand() % (max - min + 1);
#endif
            int lo = min, hi = max, guess;
            do {
                guess = lo + (hi - lo) / 2;
                total++;
                if (guess < secret) lo = guess + 1; else hi = guess - 1;
            } while (guess != secret);
#if defined LAST_GUESS
            total--;
#elif defined EXTRA_GUESS
            total++;
#endif
        }
#ifdef INTEGER_DIVISION
        double average = total / simulations;
#else
        double average = (double)total / simulations;
#endif
        printf("Seed: %d, min: %d, max: %d, average number of guesses: %.3f.\n", seed, min, max, average);
    }
    return 0;
}
