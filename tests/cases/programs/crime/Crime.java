// Numbers for suspects, one a line. BUG=shows-perpetrators spoils it.
import java.util.*;

public class Crime {
    public static void main(String[] args) {
        String bug = System.getenv().getOrDefault("BUG", "");
        Scanner in = new Scanner(System.in);
        List<Integer> suspects = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7)), guilty = List.of(2, 3, 7);
        Random random = new Random(8);
        for (int clue = 1; ; clue++) {
            Collections.shuffle(suspects, random);
            List<Integer> shown = clue == 2 && bug.equals("shows-perpetrators") ? guilty : suspects.subList(0, 3);
            System.out.println("Suspects: " + shown);
            System.out.println("Number of perpetrators in this group: " + shown.stream().filter(guilty::contains).count());
            System.out.println("1. Accuse\n2. Next clue");
            if (in.nextInt() == 1) break;
        }
        Set<Integer> accused = new HashSet<>();
        for (int i = 1; i <= 3; i++) {
            System.out.print("Your guess #" + i + ": ");
            accused.add(in.nextInt());
        }
        System.out.println(accused.containsAll(guilty) ? "Congratulations, case solved." : "Incorrect. The answer was " + guilty);
        if (accused.containsAll(guilty)) System.out.println("The culprits: " + guilty);
    }
}
