/* The number guesser as a student writes it. With any argument, it only draws the numbers. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int seed, min, max, simulations;
    (void)argv;
    while (scanf("%d %d %d %d", &seed, &min, &max, &simulations) == 4) {
        long long total = 0;
        srand(seed);
        for (int i = 0; i < simulations; i++) {
            int secret = min + rand() % (max - min + 1), lo = min, hi = max;
            while (argc == 1) {
                int guess = (lo + hi) / 2;
                total++;
                if (guess == secret) break;
                if (guess < secret) lo = guess + 1;
                else hi = guess - 1;
            }
        }
        printf("Seed: %d, min: %d, max: %d, average number of guesses: %.3f.\n", seed, min, max, (double)total / simulations);
    }
}
