// Asks for the file, repeats each line, and labels its pair. BUG=misaligned or BUG=no-phrases spoils it.
import java.nio.file.*;
import java.util.*;

public class Translator {
    public static void main(String[] args) throws Exception {
        String bug = System.getenv().getOrDefault("BUG", "");
        Map<String, String> glossary = new HashMap<>();
        for (String line : Files.readAllLines(Path.of("glossary.txt"))) glossary.put(line.split(",")[0], line.split(",")[1]);
        System.out.print("File to translate: ");
        for (String line : Files.readAllLines(Path.of(new Scanner(System.in).next()))) {
            System.out.println("Read: " + line);
            StringBuilder upper = new StringBuilder("Source:  "), lower = new StringBuilder("English: ");
            String[] words = line.split(" ");
            for (int i = 0; i < words.length; i++) {
                String phrase = words[i];
                boolean joins = i + 1 < words.length && glossary.containsKey(phrase + " " + words[i + 1]);
                if (joins && !bug.equals("no-phrases")) phrase += " " + words[++i];
                String sense = glossary.getOrDefault(phrase.toLowerCase().replaceAll("[,.]", ""), "-----");
                int width = bug.equals("misaligned") ? 1 : Math.max(phrase.length(), sense.length());
                upper.append(String.format("%-" + width + "s ", phrase));
                lower.append(String.format("%-" + width + "s ", sense));
            }
            System.out.println(upper + "\n" + lower);
        }
    }
}
