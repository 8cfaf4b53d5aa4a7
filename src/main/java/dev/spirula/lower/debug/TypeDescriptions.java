package dev.spirula.lower.debug;

import dev.spirula.ir.type.AddressSpace;
import dev.spirula.spirv.DebugInfo100;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Describes source types. An instruction can refer only to earlier ones, so a recursive type refers to itself through
 * an opaque composite of the same name, like a forward declaration in C.
 */
final class TypeDescriptions {
    /** The longest vector that {@code DebugTypeVector} takes. Longer ones are described as arrays. */
    private static final int MAX_LANES = 4;

    /** How many pointers, qualifiers, typedefs and arrays are followed in search of a cycle. */
    private static final int MAX_LINKS = 64;

    private final DebugWriter writer;
    private final Descriptions descriptions;
    private final ScopeDescriptions scopes;

    /** For the id of each basic type and each typedef of one, the id of the basic type. */
    private final Map<Integer, Integer> basicTypes = new HashMap<>();

    TypeDescriptions(DebugWriter writer, Descriptions descriptions, ScopeDescriptions scopes) {
        this.writer = writer;
        this.descriptions = descriptions;
        this.scopes = scopes;
    }

    static boolean isType(DebugNode node) {
        return switch (node.kind()) {
            case "DIBasicType", "DIDerivedType", "DICompositeType", "DISubroutineType" -> true;
            default -> false;
        };
    }

    static boolean isRecord(DebugNode node) {
        return node.is("DICompositeType") && Dwarf.COMPOSITES.contains(node.word("tag"));
    }

    /** Like {@link Descriptions#require}, but cuts a cycle with an opaque type. */
    int require(DebugNode type) {
        List<DebugNode> links = new ArrayList<>();
        DebugNode end = type;
        while (links.size() < MAX_LINKS && (end.is("DIDerivedType") || isArray(end))) {
            links.add(end);
            end = end.node("baseType");
        }
        if (!isRecord(end) || !descriptions.isOpen(end)) {
            return isType(type) ? descriptions.require(type) : writer.none();
        }
        // These ids are not cached: outside the cycle, the same links must lead to the complete record.
        int id = opaque(end);
        for (DebugNode link : links.reversed()) {
            id = isArray(link) ? array(link, id) : derived(link, id);
        }
        return id;
    }

    int basic(DebugNode type) {
        int id = writer.intern(
                DebugInfo100.DebugTypeBasic,
                writer.string(type, "name"),
                writer.number(type, "size"),
                writer.number(Dwarf.encoding(type)),
                writer.number(0));
        basicTypes.put(id, id);
        return id;
    }

    int derived(DebugNode type) {
        return derived(type, require(type.node("baseType")));
    }

    int composite(DebugNode type) {
        if (isArray(type)) {
            return array(type, require(type.node("baseType")));
        } else if (type.word("tag") == Dwarf.TAG_ENUMERATION) {
            return enumeration(type);
        } else if (!isRecord(type)) {
            return writer.none();
        }
        return type.hasFlag(Dwarf.FORWARD_DECLARATION) ? opaque(type) : record(type);
    }

    int function(DebugNode type) {
        List<DebugNode> signature = type.list("types");
        boolean returns = !signature.isEmpty() && isType(signature.getFirst());
        Words operands = new Words()
                .add(writer.number(Dwarf.flags(type)))
                .add(returns ? require(signature.getFirst()) : writer.voidType());
        for (int i = 1; i < signature.size(); i++) {
            // A null parameter is C's ellipsis.
            if (isType(signature.get(i))) {
                operands.add(require(signature.get(i)));
            }
        }
        return writer.intern(DebugInfo100.DebugTypeFunction, operands);
    }

    private static boolean isArray(DebugNode type) {
        return type.is("DICompositeType") && type.word("tag") == Dwarf.TAG_ARRAY;
    }

    private int derived(DebugNode type, int base) {
        int qualifier = Dwarf.QUALIFIERS.indexOf(type.word("tag"));
        if (qualifier >= 0) {
            return writer.intern(DebugInfo100.DebugTypeQualifier, base, writer.number(qualifier));
        }
        return switch (type.word("tag")) {
            case Dwarf.TAG_POINTER -> pointer(type, base, 0);
            case Dwarf.TAG_REFERENCE -> pointer(type, base, Dwarf.IS_LVALUE_REFERENCE);
            case Dwarf.TAG_RVALUE_REFERENCE -> pointer(type, base, Dwarf.IS_RVALUE_REFERENCE);
            case Dwarf.TAG_TYPEDEF -> typedef(type, base);
            case Dwarf.TAG_MEMBER_POINTER -> writer.none();
            default -> base;
        };
    }

    private int pointer(DebugNode type, int base, int flags) {
        int storageClass = switch (type.word("dwarfAddressSpace")) {
            case AddressSpace.FUNCTION -> StorageClass.Function;
            case AddressSpace.GLOBAL -> StorageClass.CrossWorkgroup;
            case AddressSpace.CONSTANT -> StorageClass.UniformConstant;
            case AddressSpace.WORKGROUP -> StorageClass.Workgroup;
            default -> StorageClass.Generic;
        };
        return writer.intern(
                DebugInfo100.DebugTypePointer,
                base,
                writer.number(storageClass),
                writer.number(Dwarf.flags(type) | flags));
    }

    /** spirv-val accepts a typedef only of a basic type, so any other typedef is replaced by its base type. */
    private int typedef(DebugNode type, int base) {
        Integer basic = basicTypes.get(base);
        if (basic == null) {
            return base;
        }
        Words operands = new Words().add(writer.string(type, "name")).add(basic);
        int id = writer.intern(
                DebugInfo100.DebugTypedef, operands.addAll(writer.place(type)).add(scopes.namespaceOf(type)));
        basicTypes.put(id, basic);
        return id;
    }

    private int array(DebugNode type, int element) {
        List<DebugNode> ranges = type.list("elements");
        int lanes = type.hasFlag(Dwarf.VECTOR) && ranges.size() == 1
                ? ranges.getFirst().word("count")
                : 0;
        Integer basic = basicTypes.get(element);
        if (basic != null && lanes > 0 && lanes <= MAX_LANES) {
            return writer.intern(DebugInfo100.DebugTypeVector, basic, writer.number(lanes));
        }
        Words operands = new Words().add(element);
        for (DebugNode range : ranges.isEmpty() ? List.of(DebugNode.ABSENT) : ranges) {
            // A length that is known only at run time reads as 0.
            operands.add(writer.number(range, "count"));
        }
        return writer.intern(DebugInfo100.DebugTypeArray, operands);
    }

    private int enumeration(DebugNode type) {
        int size = type.word("size");
        Words operands = new Words()
                .add(writer.string(type, "name"))
                .add(require(type.node("baseType")))
                .addAll(writer.place(type))
                .add(scopes.namespaceOf(type))
                .add(writer.number(size == 0 ? Integer.SIZE : size))
                .add(writer.number(Dwarf.flags(type)));
        for (DebugNode enumerator : type.list("elements")) {
            long value = enumerator.number("value");
            if (enumerator.is("DIEnumerator") && (value == (int) value || value >>> Integer.SIZE == 0)) {
                operands.add(writer.number((int) value)).add(writer.string(enumerator, "name"));
            }
        }
        return writer.intern(DebugInfo100.DebugTypeEnum, operands);
    }

    private int record(DebugNode type) {
        Words operands = recordHead(type, type.text("name"))
                .add(writer.number(type, "size"))
                .add(writer.number(Dwarf.flags(type)));
        for (DebugNode element : type.list("elements")) {
            int tag = element.is("DIDerivedType") ? element.word("tag") : 0;
            if (tag == Dwarf.TAG_MEMBER && !element.hasFlag(Dwarf.STATIC_MEMBER)) {
                operands.add(member(element, element));
            } else if (tag == Dwarf.TAG_INHERITANCE) {
                // spirv-val refuses this set's DebugTypeInheritance, so a base is a member with its class's name.
                operands.add(member(element, element.node("baseType")));
            }
        }
        return writer.intern(DebugInfo100.DebugTypeComposite, operands);
    }

    /** The specification marks an opaque type by an {@code @} before its name, no size and no members. */
    private int opaque(DebugNode type) {
        Words operands = recordHead(type, "@" + type.text("name"))
                .add(writer.none())
                .add(writer.number(Dwarf.flags(type) | Dwarf.IS_DECLARATION));
        return writer.intern(DebugInfo100.DebugTypeComposite, operands);
    }

    private Words recordHead(DebugNode type, String name) {
        return new Words()
                .add(writer.module().spirv().string(name))
                .add(writer.number(Dwarf.COMPOSITES.indexOf(type.word("tag"))))
                .addAll(writer.place(type))
                .add(scopes.namespaceOf(type))
                .add(writer.string(type, type.has("identifier") ? "identifier" : "name"));
    }

    private int member(DebugNode member, DebugNode declaration) {
        Words operands = new Words()
                .add(writer.string(declaration, "name"))
                .add(require(member.node("baseType")))
                .addAll(writer.place(declaration))
                .add(writer.number(member, "offset"))
                .add(writer.number(declaration, "size"))
                .add(writer.number(Dwarf.flags(member)));
        return writer.intern(DebugInfo100.DebugTypeMember, operands);
    }
}
