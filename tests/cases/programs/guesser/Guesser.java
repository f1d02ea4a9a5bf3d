// Has a banner, and uses Java's generator. BUG=integer-division or BUG=format spoils it.
import java.io.File;
import java.util.*;

public class Guesser {
    public static void main(String[] args) throws Exception {
        String bug = System.getenv().getOrDefault("BUG", "");
        System.out.println("Lab 3: the number guesser, version 1.5\n==========");
        Scanner in = new Scanner(new File("number1.txt"));
        while (in.hasNextInt()) {
            int seed = in.nextInt(), min = in.nextInt(), max = in.nextInt(), runs = in.nextInt(), total = 0;
            Random random = new Random(seed);
            for (int run = 0; run < runs; run++) {
                int secret = min + random.nextInt(max - min + 1);
                for (int lo = min, hi = max; lo <= hi; total++) {
                    int guess = lo + (hi - lo) / 2;
                    if (guess <= secret) lo = guess + 1;
                    if (guess >= secret) hi = guess - 1;
                }
            }
            double average = bug.equals("integer-division") ? total / runs : (double) total / runs;
            System.out.printf(bug.equals("format") ? "seed %d (%d to %d) avg %.2f%n"
                : "Seed: %d, min: %d, max: %d, average number of guesses: %.3f.%n", seed, min, max, average);
        }
        System.out.println("All done!");
    }
}
