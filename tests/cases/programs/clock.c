/* A model-written student's clock. Each -D puts one mistake or choice into it. */
#include <stdio.h>

int queue[1000], front, size;
void enqueue(int marble) { queue[(front + size++) % 1000] = marble; }
int dequeue(void) { int marble = queue[front]; front = (front + 1) % 1000; size--; return marble; }

int trays[4][11], held[4];
#ifdef CLASSIC_TRAYS
int capacity[] = {4, 11, 11}, count = 3;
#else
int capacity[] = {4, 2, 3, 11}, count = 4;
#endif

void tip(int tray) {
#ifdef FIFO_TRAYS
    for (int i = 0; i < held[tray]; i++) enqueue(trays[tray][i]);
    held[tray] = 0;
#else
    while (held[tray] > 0) enqueue(trays[tray][--held[tray]]);
#endif
}

void offer(int tray, int marble) {
    if (tray == count) {
#ifndef TRIP_FIRST
        enqueue(marble);
#endif
    } else if (held[tray] < capacity[tray]) {
        trays[tray][held[tray]++] = marble;
    } else {
#ifdef TRIP_FIRST
        if (tray == count - 1) enqueue(marble);
#endif
        tip(tray);
        offer(tray + 1, marble);
    }
}

int in_order(void) {
#ifdef FRONT_ONLY
    return queue[front] == 1;
#endif
    for (int i = 0; i < size; i++)
        if (queue[(front + i) % 1000] != i + 1) return 0;
    return 1;
}

int main(void) {
    int marbles, cycles = 0;
    printf("How many marbles (21 to 127)? ");
    if (scanf("%d", &marbles) != 1) return 1;
#ifdef CLASSIC_TRAYS
    if (marbles < 27) return 1;
#endif
    for (int i = 1; i <= marbles; i++) enqueue(i);
    do {
        for (int minute = 0; minute < 720; minute++) offer(0, dequeue());
        cycles++;
    } while (!in_order());
#ifdef OFF_BY_ONE
    cycles--;
#endif
#ifdef DAYS
    cycles /= 2;
#endif
    printf("Back in order after %d cycles.\n", cycles);
#ifdef PAUSE
    printf("Press Enter to exit.");
    getchar();
    getchar();
#endif
    return 0;
}
