// A clock with a menu, which shows its first minutes. BUG=off-by-one or BUG=lost-marble spoils it.
import java.util.*;

public class Clock {
    public static void main(String[] args) {
        String bug = System.getenv().getOrDefault("BUG", "");
        Scanner in = new Scanner(System.in);
        System.out.println("1) Run the clock\n2) Exit");
        System.out.print("Your choice: ");
        if (in.nextInt() != 1) return;
        System.out.println("Please enter the size of the reservoir (at least 21):");
        int n = in.nextInt();
        Queue<Integer> reservoir = new LinkedList<>();
        for (int i = 1; i <= n; i++) reservoir.add(i);
        String start = reservoir.toString();
        int[] holds = {4, 2, 3, 11};
        String[] names = {"1 min tray", "5 min tray", "15 min tray", "Hour tray"};
        List<Stack<Integer>> trays = new ArrayList<>();
        for (int t = 0; t < 4; t++) trays.add(new Stack<>());
        long minutes = 0;
        do {
            int marble = reservoir.remove(), t = 0;
            for (; t < 4 && trays.get(t).size() == holds[t]; t++) {
                if (t == 1 && bug.equals("lost-marble")) trays.get(t).remove(0);
                while (!trays.get(t).isEmpty()) reservoir.add(trays.get(t).pop());
            }
            if (t < 4) trays.get(t).push(marble); else reservoir.add(marble);
            if (++minutes <= 20) {
                System.out.printf("Time %02d:%02d%n", minutes / 60, minutes % 60);
                for (t = 0; t < 4; t++) System.out.println("  " + names[t] + ": " + trays.get(t));
                System.out.println("  Reservoir: " + reservoir);
            }
        } while (minutes % 720 != 0 || !reservoir.toString().equals(start));
        System.out.println("Minutes simulated: " + minutes);
        System.out.println("Half-days: " + (minutes / 720 - (bug.equals("off-by-one") ? 1 : 0)));
    }
}
