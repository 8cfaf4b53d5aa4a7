package dev.spirula.read.text.token;

import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.FlagKeyword;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.Inexpressible;
import java.util.ArrayList;
import java.util.List;

/** The table of all bare words. */
public final class Vocabulary {
    /** The flag of {@code nusw}, which is accepted where it belongs and is not kept. */
    public static final int NO_UNSIGNED_SIGNED_WRAP = 1 << 30;

    private static final String DROPPED_ATTRIBUTES = """
            allocalign allocptr argmemonly builtin cold coro_elide_safe coro_only_destroy_when_complete dead_on_unwind \
            disable_sanitizer_instrumentation flatten fn_ret_thunk_extern hot hybrid_patchable immarg \
            inaccessiblemem_or_argmemonly inaccessiblememonly inlinehint inreg jumptable minsize mustprogress naked nest \
            nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate noext nofree nofreeobj \
            noimplicitfloat noipa nomerge nonlazybind nonnull nooutline noprofile norecurse noredzone \
            nosanitize_bounds nosanitize_coverage nosync noundef nounwind null_pointer_is_valid optdebug optforfuzzing \
            optsize presplitcoroutine returned returns_twice safestack sanitize_address sanitize_alloc_token \
            sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime \
            sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack skipprofile speculatable \
            speculative_load_hardening ssp sspreq sspstrong strictfp swiftasync swifterror swiftself willreturn writable \
            writeonly""";

    private static final String ATTRIBUTES_WITH_OPERANDS = """
            alignstack allockind allocsize captures denormal_fpenv dereferenceable_or_null inalloca initializes memory \
            nofpclass preallocated range vscale_range""";

    private static final String OTHER_CONVENTIONS = """
            cc ccc fastcc coldcc tailcc ghccc graalcc anyregcc swiftcc swifttailcc webkit_jscc hhvmcc hhvm_ccc \
            cxx_fast_tlscc cfguard_checkcc preserve_mostcc preserve_allcc preserve_nonecc intel_ocl_bicc \
            x86_stdcallcc x86_fastcallcc x86_thiscallcc x86_vectorcallcc x86_regcallcc x86_intrcc x86_64_sysvcc \
            arm_apcscc arm_aapcscc arm_aapcs_vfpcc aarch64_vector_pcs aarch64_sve_vector_pcs \
            aarch64_sme_preservemost_from_x0 aarch64_sme_preservemost_from_x1 aarch64_sme_preservemost_from_x2 \
            msp430_intrcc avr_intrcc avr_signalcc m68k_intrcc m68k_rtdcc ptx_kernel ptx_device riscv_vector_cc \
            riscv_vls_cc amdgpu_vs amdgpu_ls amdgpu_hs amdgpu_es amdgpu_gs amdgpu_ps amdgpu_cs amdgpu_cs_chain \
            amdgpu_cs_chain_preserve amdgpu_kernel amdgpu_gfx amdgpu_gfx_whole_wave cheriot_compartmentcallcc \
            cheriot_compartmentcalleecc cheriot_librarycallcc""";

    private static final Vocabulary INSTANCE = new Vocabulary();

    private final NameTable<Word> words = new NameTable<>();

    private Vocabulary() {
        addTypes();
        addOperations();
        addFlags();
        addKeywords();
        addAttributes();
        refuse("catchswitch catchret catchpad cleanupret cleanuppad", Inexpressible.EXCEPTIONS);
        refuse("callbr", Inexpressible.BRANCHING_ASSEMBLY);
        refuse("x86_mmx x86_amx ptrauth", Inexpressible.OTHER_TARGET);
    }

    static Word find(Name name) {
        Word word = INSTANCE.words.get(name);
        return word != null ? word : Word.UNKNOWN;
    }

    private Word word(String spelling) {
        Name name = Name.of(spelling);
        Word word = words.get(name);
        if (word == null) {
            word = new Word();
            words.put(name, word);
        }
        return word;
    }

    private List<Word> words(String spellings) {
        List<Word> listed = new ArrayList<>();
        for (String spelling : spellings.split(" ", -1)) {
            listed.add(word(spelling));
        }
        return listed;
    }

    private void addTypes() {
        Type[] types = {
            MarkerType.VOID,
            MarkerType.LABEL,
            MarkerType.METADATA,
            MarkerType.TOKEN,
            IntType.I1,
            IntType.I8,
            IntType.I16,
            IntType.I32,
            IntType.I64,
            FloatType.HALF,
            FloatType.BFLOAT,
            FloatType.FLOAT,
            FloatType.DOUBLE,
            FloatType.X86_FP80,
            FloatType.FP128,
            FloatType.PPC_FP128
        };
        for (Type type : types) {
            word(type.toString()).type = type;
        }
    }

    private void addOperations() {
        for (Opcode opcode : Opcode.values()) {
            word(opcode.keyword()).opcode = opcode;
        }
        for (Word call : words("call tail musttail notail")) {
            call.opcode = Opcode.CALL;
        }
        word("ptrtoaddr").opcode = Opcode.PTR_TO_INT;
        for (Predicate predicate : Predicate.values()) {
            if (predicate.isFloat()) {
                word(predicate.keyword()).floatPredicate = predicate;
            } else {
                word(predicate.keyword()).integerPredicate = predicate;
            }
        }
        for (Ordering ordering : Ordering.values()) {
            word(ordering.keyword()).ordering = ordering;
        }
        for (AtomicOperation operation : AtomicOperation.values()) {
            word(operation.keyword()).atomicOperation = operation;
        }
    }

    private void addFlags() {
        for (FlagKeyword flag : FlagKeyword.values()) {
            word(flag.keyword()).flags = flag.flags();
        }
        word("nusw").flags = NO_UNSIGNED_SIGNED_WRAP;
    }

    private void addKeywords() {
        for (Keyword keyword : Keyword.values()) {
            word(keyword.spelling()).keyword = keyword;
        }
        for (Linkage linkage : Linkage.values()) {
            word(linkage.keyword()).linkage = linkage;
        }
        for (Word convention : words(OTHER_CONVENTIONS)) {
            convention.convention = CallingConvention.C;
        }
        word("spir_func").convention = CallingConvention.SPIR_FUNC;
        word("spir_kernel").convention = CallingConvention.SPIR_KERNEL;
        word("win64cc").convention = CallingConvention.WIN64CC;
    }

    private void addAttributes() {
        for (Attribute attribute : Attribute.values()) {
            Word word = word(attribute.keyword());
            word.attribute = attribute;
            word.attributeOperands = Word.Operands.NEVER;
        }
        addAttributes(DROPPED_ATTRIBUTES, Word.Operands.NEVER);
        addAttributes("dead_on_return uwtable", Word.Operands.OPTIONAL);
        addAttributes(ATTRIBUTES_WITH_OPERANDS, Word.Operands.ALWAYS);
    }

    private void addAttributes(String spellings, Word.Operands operands) {
        for (Word word : words(spellings)) {
            word.attributeOperands = operands;
        }
    }

    private void refuse(String spellings, Inexpressible reason) {
        for (Word word : words(spellings)) {
            word.refusal = reason;
        }
    }
}
