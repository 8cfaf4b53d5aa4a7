package dev.spirula.lower.debug;

import dev.spirula.ir.metadata.MetadataNode;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Gives each debug node its instruction, after the nodes that it refers to. One thread describes them all, since where
 * a cycle is cut depends on where it is entered. Afterwards any thread may look them up.
 *
 * <p>Metadata can nest very deeply, so nothing here recurses. A first attempt at a node pushes the nodes that it lacks
 * on a stack, and the attempt is repeated when those are done.
 */
final class Descriptions {
    private final DebugWriter writer;
    private final TypeDescriptions types;
    private final ScopeDescriptions scopes;
    private final Map<MetadataNode, Integer> ids = new IdentityHashMap<>();

    /** The nodes that are waiting for others. Meeting one again means a cycle. */
    private final Set<MetadataNode> open = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Deque<DebugNode> stack = new ArrayDeque<>();

    Descriptions(DebugWriter writer, DebugNode firstUnit) {
        this.writer = writer;
        this.scopes = new ScopeDescriptions(writer, this, firstUnit);
        this.types = new TypeDescriptions(writer, this, scopes);
    }

    TypeDescriptions types() {
        return types;
    }

    ScopeDescriptions scopes() {
        return scopes;
    }

    /** The id of a node; {@link DebugWriter#none} if it has no description. */
    int describe(DebugNode root) {
        require(root);
        while (!stack.isEmpty()) {
            DebugNode node = stack.getFirst();
            if (ids.containsKey(node.identity())) {
                stack.pop();
                continue;
            }
            open.add(node.identity());
            int height = stack.size();
            int id = attempt(node);
            if (stack.size() == height) {
                ids.put(node.identity(), id);
                open.remove(node.identity());
            }
        }
        return find(root);
    }

    /** The id of a node that has been described. */
    int find(DebugNode node) {
        return ids.getOrDefault(node.identity(), writer.none());
    }

    /** The id of an operand of the node being attempted. If it has none yet, the attempt will be repeated. */
    int require(DebugNode node) {
        if (!ids.containsKey(node.identity()) && !isOpen(node)) {
            stack.push(node);
        }
        return find(node);
    }

    boolean isOpen(DebugNode node) {
        return open.contains(node.identity());
    }

    private int attempt(DebugNode node) {
        return switch (node.kind()) {
            case "DIBasicType" -> types.basic(node);
            case "DIDerivedType" -> types.derived(node);
            case "DICompositeType" -> types.composite(node);
            case "DISubroutineType" -> types.function(node);
            case "DICompileUnit" -> scopes.unit(node);
            case "DISubprogram" -> scopes.function(node);
            case "DILexicalBlock", "DILexicalBlockFile", "DINamespace" -> scopes.block(node);
            case "DILocation" -> scopes.inlinedAt(node);
            case "DILocalVariable" -> scopes.localVariable(node);
            default -> writer.none();
        };
    }
}
