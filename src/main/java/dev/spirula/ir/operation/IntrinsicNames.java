package dev.spirula.ir.operation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Intrinsic} of a name, which may be an older one or a synonym, and may end in type suffixes. */
public final class IntrinsicNames {
    private static final String EXPERIMENTAL = "experimental.";
    private static final String CONSTRAINED = "experimental.constrained.";
    private static final int MAX_INTERLEAVE = 8;

    /** The first letters of type suffixes like {@code i32}: integers, floats, vectors, pointers and arrays. */
    private static final String NUMBERED_SUFFIXES = "ifvpa";

    private static final List<String> OTHER_SUFFIXES = List.of("bf16", "ppcf128", "nxv", "s_", "sl_", "tspirv", "tdx");
    private static final Map<String, Intrinsic> BY_NAME = byName();

    private IntrinsicNames() {}

    /** {@code name} is what follows {@link Intrinsic#PREFIX}. */
    static @Nullable Intrinsic find(String name) {
        Intrinsic intrinsic = withoutSuffixes(name);
        if (intrinsic != null || !name.startsWith(EXPERIMENTAL)) {
            return intrinsic;
        }
        // Many intrinsics began as experimental ones.
        return withoutSuffixes(name.substring((name.startsWith(CONSTRAINED) ? CONSTRAINED : EXPERIMENTAL).length()));
    }

    private static @Nullable Intrinsic withoutSuffixes(String name) {
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
            Intrinsic intrinsic = startsTypeSuffix(name, dot + 1) ? BY_NAME.get(name.substring(0, dot)) : null;
            if (intrinsic != null) {
                return intrinsic;
            }
        }
        return BY_NAME.get(name);
    }

    /** Tells {@code memcpy.p0} from {@code memcpy.element}, which is another intrinsic. */
    public static boolean startsTypeSuffix(String name, int start) {
        for (String suffix : OTHER_SUFFIXES) {
            if (name.startsWith(suffix, start)) {
                return true;
            }
        }
        return start + 1 < name.length()
                && NUMBERED_SUFFIXES.indexOf(name.charAt(start)) >= 0
                && Character.isDigit(name.charAt(start + 1));
    }

    private static Map<String, Intrinsic> byName() {
        Map<String, Intrinsic> byName = new HashMap<>();
        for (Intrinsic intrinsic : Intrinsic.values()) {
            byName.put(intrinsic.shortName(), intrinsic);
        }
        byName.put("umulh", Intrinsic.UMUL_HIGH);
        byName.put("smulh", Intrinsic.SMUL_HIGH);
        byName.put("memcpy.inline", Intrinsic.MEMCPY);
        byName.put("memset.inline", Intrinsic.MEMSET);
        byName.put(CONSTRAINED + "fcmps", Intrinsic.CONSTRAINED_FCMP);
        byName.put(CONSTRAINED + "fmuladd", Intrinsic.CONSTRAINED_FMA);
        byName.put(CONSTRAINED + "nearbyint", Intrinsic.CONSTRAINED_RINT);
        byName.put(CONSTRAINED + "llrint", Intrinsic.CONSTRAINED_LRINT);
        byName.put("allow.ubsan.check", Intrinsic.ALLOW_CHECK);
        byName.put("readsteadycounter", Intrinsic.READ_COUNTER);
        byName.put("preserve.static.offset", Intrinsic.LAUNDER_INVARIANT_GROUP);
        byName.put("spv.pack.s8", Intrinsic.PACK_BYTES);
        byName.put("spv.resource.getdimensions.xyz", Intrinsic.GET_DIMENSIONS);
        byName.put("spv.resource.getdimensions.levels.x", Intrinsic.GET_DIMENSIONS_AND_LEVELS);
        byName.put("spv.resource.getdimensions.levels.xyz", Intrinsic.GET_DIMENSIONS_AND_LEVELS);
        byName.put("spv.resource.getdimensions.ms.xyz", Intrinsic.GET_DIMENSIONS_AND_SAMPLES);
        // These intrinsics are all dropped, so one row serves for them all.
        for (String probe : List.of("increment", "increment.step", "value.profile", "cover", "timestamp", "callsite")) {
            byName.put("instrprof." + probe, Intrinsic.PROFILE);
        }
        for (String marker : List.of(
                "pseudoprobe",
                "pcmarker",
                "codeview.annotation",
                "xray.customevent",
                "xray.typedevent",
                "reloc.none",
                "clear_cache",
                "reset.fpenv",
                "reset.fpmode")) {
            byName.put(marker, Intrinsic.PROFILE);
        }
        for (String sanitizer : List.of("address", "hwaddress", "memory", "thread")) {
            byName.put("allow.sanitize." + sanitizer, Intrinsic.ALLOW_CHECK);
        }
        for (int factor = 2; factor <= MAX_INTERLEAVE; factor++) {
            byName.put("vector.interleave" + factor, Intrinsic.VECTOR_INTERLEAVE);
            byName.put("vector.deinterleave" + factor, Intrinsic.VECTOR_DEINTERLEAVE);
        }
        return byName;
    }
}
