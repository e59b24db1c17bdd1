package dev.sillok.format.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Sources that draw on one another, and the claims whose trails run through them. */
record Family(List<Lineage.Node> nodes, List<ClaimView> claims) {
    static final int CLAIMS_NAMED = 12;

    /** The largest first. A source that stands alone is in none. */
    static List<Family> all(Page page) {
        List<Lineage.Node> nodes =
                Lineage.of(page.claims.stream().map(ClaimView::result).toList(), page.sources);
        var parents = new HashMap<Lineage.Node, Lineage.Node>();
        nodes.forEach(node -> parents.put(node, node));
        nodes.forEach(node -> node.links.forEach(link -> parents.put(root(parents, node), root(parents, link.to()))));

        var families = new LinkedHashMap<Lineage.Node, Family>();
        var bySource = new HashMap<String, Family>();
        for (Lineage.Node node : nodes) {
            Family family = families.computeIfAbsent(
                    root(parents, node), unused -> new Family(new ArrayList<>(), new ArrayList<>()));
            family.nodes.add(node);
            bySource.put(node.id, family);
        }
        page.claims.forEach(claim -> claim.result().provenance().trail().stream()
                .map(step -> bySource.get(step.source()))
                .filter(Objects::nonNull)
                .forEach(family -> family.add(claim)));
        return families.values().stream()
                .filter(family -> family.nodes.size() > 1)
                .sorted(Comparator.comparingInt(family -> -family.nodes.size()))
                .toList();
    }

    private void add(ClaimView claim) {
        if (claims.isEmpty() || claims.get(claims.size() - 1).number() != claim.number()) {
            claims.add(claim);
        }
    }

    /** Of a union-find forest, whose paths it halves on the way. */
    private static Lineage.Node root(Map<Lineage.Node, Lineage.Node> parents, Lineage.Node start) {
        Lineage.Node node = start;
        while (!node.equals(parents.get(node))) {
            parents.put(node, parents.get(parents.get(node)));
            node = Objects.requireNonNull(parents.get(node));
        }
        return node;
    }
}
