// Draws until it gets 0. BUG=indent or BUG=crash spoils it.
import java.util.Scanner;

public class Triforce {
    public static void main(String[] args) {
        String bug = System.getenv().getOrDefault("BUG", "");
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("Enter the # of rows (0 to stop)");
            int size = in.nextInt();
            if (size == 0) break;
            for (int row = 0; row < 2 * size + (bug.equals("crash") ? 1 : 0); row++) {
                int i = row < size ? row : row - size;
                String hashes = "#".repeat(2 * (size - i) - 1);
                String indent = " ".repeat(bug.equals("indent") ? i : row);
                System.out.println(indent + hashes + (row < size ? " ".repeat(2 * i + 1) + hashes : ""));
            }
            System.out.println();
        }
    }
}
