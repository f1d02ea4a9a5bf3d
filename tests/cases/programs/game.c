/* A model-written student's guessing game, which never flushes. Each -D puts one mistake into it. */
#include <stdio.h>

int main(void) {
    int lo, hi;
    char answer;
    printf("Your number is in this range...(enter 2 numbers)\n");
    if (scanf("%d %d", &lo, &hi) != 2) return 1;
    printf("Type 'h' for too high, 'l' for 'too low', and 'c' if I got it right\n");
#ifdef ASKS_OBVIOUS
    while (lo <= hi) {
#else
    while (lo < hi) {
#endif
#if defined BRACKETS
        int guess = lo + hi / 2;
#elif defined NOT_HALVING
        int guess = lo;
#elif defined OTHER_SPLIT
        int guess = hi - (hi - lo) / 2;
#else
        int guess = lo + (hi - lo) / 2;
#endif
        printf("Is it %d?\n", guess);
        if (scanf(" %c", &answer) != 1) return 1;
#ifdef SWAPPED_ANSWERS
        answer = answer == 'h' ? 'l' : answer == 'l' ? 'h' : answer;
#endif
#ifdef GIVES_UP
        return 0;
#endif
#ifndef IGNORES_CORRECT
        if (answer == 'c') return printf("I always win\n") < 0;
#endif
#ifdef REPEATS_GUESS
        if (answer == 'h') hi = guess; else lo = guess;
#else
        if (answer == 'h') hi = guess - 1; else lo = guess + 1;
#endif
    }
    printf("I win, it's %d\n", lo);
    return 0;
}
