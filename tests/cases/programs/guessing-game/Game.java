// Has a fixed range and no question marks. BUG=ignores-correct or BUG=not-halving spoils it.
import java.util.Scanner;

public class Game {
    public static void main(String[] args) {
        String bug = System.getenv().getOrDefault("BUG", "");
        Scanner in = new Scanner(System.in);
        System.out.println("Think of a number from 1 to 1000. I will find it in 10 tries or fewer.");
        int lo = 1, hi = 1000;
        while (lo < hi) {
            int guess = bug.equals("not-halving") ? lo + (hi - lo) / 4 : (lo + hi + 1) / 2;
            System.out.println("My guess is " + guess);
            System.out.print("Enter H if that is too high, L if too low, C if correct: ");
            if (!in.hasNext()) return;
            String reply = in.next();
            if (reply.equals("C") && !bug.equals("ignores-correct")) {
                System.out.println("Hooray!");
                return;
            }
            if (reply.equals("H")) hi = guess - 1; else lo = guess + 1;
        }
        System.out.println("Then it must be " + lo + "!");
    }
}
