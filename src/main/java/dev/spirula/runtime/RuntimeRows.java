package dev.spirula.runtime;

import dev.spirula.target.operation.RowText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The functions that {@link SupplyRuntime} knows. A row has names, a signature of {@link CType}s, and a {@link
 * RuntimeAction} with its words. A name with {@code %} is three functions, with {@code si}, {@code di} and {@code ti}
 * there, in which {@code N} is 32, 64 and 128.
 */
final class RuntimeRows {
    private static final String TABLE = """
        # Memory. A further size is the room at the destination
        memcpy                                  ptr(ptr,ptr,size)           copy
        __memcpy_chk                            ptr(ptr,ptr,size,size)      copy
        {,__}mempcpy                            ptr(ptr,ptr,size)           copy_to_end
        __mempcpy_chk                           ptr(ptr,ptr,size,size)      copy_to_end
        memmove                                 ptr(ptr,ptr,size)           move
        __memmove_chk                           ptr(ptr,ptr,size,size)      move
        bcopy                                   void(ptr,ptr,size)          move_backwards
        memset                                  ptr(ptr,i32,size)           fill
        __memset_chk                            ptr(ptr,i32,size,size)      fill
        {,explicit_}bzero                       void(ptr,size)              clear
        __explicit_bzero_chk                    void(ptr,size,size)         clear
        memcmp bcmp __memcmpeq                  i32(ptr,ptr,size)           link string memcmp
        mem{,r}chr                              ptr(ptr,i32,size)           link string
        memmem                                  ptr(ptr,size,ptr,size)      link string
        memccpy                                 ptr(ptr,ptr,i32,size)       link string
        # Strings
        strlen                                  size(ptr)                   link string
        strnlen                                 size(ptr,size)              link string
        str{,c}spn                              size(ptr,ptr)               link string
        strcmp strcoll                          i32(ptr,ptr)                link string strcmp
        strcasecmp                              i32(ptr,ptr)                link string
        strn{,case}cmp                          i32(ptr,ptr,size)           link string
        str{chr,rchr,chrnul}                    ptr(ptr,i32)                link string
        str{str,pbrk,cpy,cat} stpcpy            ptr(ptr,ptr)                link string
        {strncpy,stpncpy,strncat}               ptr(ptr,ptr,size)           link string
        __{strcpy,stpcpy,strcat}_chk            ptr(ptr,ptr,size)           link string
        __{strncpy,stpncpy,strncat}_chk         ptr(ptr,ptr,size,size)      link string
        # Characters
        is{alnum,alpha,ascii,blank,cntrl,digit,graph,lower,print,punct,space,upper,xdigit}
        to{ascii,lower,upper}                   i32(i32)                    link ctype
        __ctype_{b,tolower,toupper}_loc         flat()                      link ctype
        # Parsing, searching and sorting
        atoi atol                               i32(ptr)                    link stdlib atoi
        atol atoll                              i64(ptr)                    link stdlib atoll
        strto{l,ll,imax}                        i64(ptr,ptr,i32)            link stdlib strtoll
        strto{ul,ull,umax}                      u64(ptr,ptr,i32)            link stdlib strtoull
        __isoc23_strto{l,ll,imax}               i64(ptr,ptr,i32)            link stdlib __isoc23_strtoll
        __isoc23_strto{ul,ull,umax}             u64(ptr,ptr,i32)            link stdlib __isoc23_strtoull
        bsearch                                 ptr(ptr,ptr,size,size,code) link stdlib
        qsort                                   void(ptr,size,size,code)    link stdlib
        # Integers of libc, whose long may have either width
        abs labs                                i32(i32)                    intrinsic abs
        labs llabs imaxabs                      i64(i64)                    intrinsic abs
        div ldiv                                div32(i32,i32)              divide
        ldiv lldiv imaxdiv                      div64(i64,i64)              divide
        ffs ffsl                                i32(i32)                    first_set
        ffsl ffsll                              i32(i64)                    first_set
        # What the optimizer and fortified headers make of printf
        puts                                    i32(ptr)                    print_line
        putchar                                 i32(i32)                    print_character
        __printf_chk                            i32(i32,ptr,...)            print
        # The compiler's support for integers
        __mul%3                                 iN(iN,iN)                   operation mul
        __div%3                                 iN(iN,iN)                   operation sdiv
        __mod%3                                 iN(iN,iN)                   operation srem
        __udiv%3                                uN(uN,uN)                   operation udiv
        __umod%3                                uN(uN,uN)                   operation urem
        __ashl%3                                iN(iN,u32)                  operation shl
        __ashr%3                                iN(iN,u32)                  operation ashr
        __lshr%3                                uN(uN,u32)                  operation lshr
        __divmod%4                              iN(iN,iN,ptr)               divide_and_store
        __udivmod%4                             uN(uN,uN,ptr)               divide_and_store
        __mulo%4                                iN(iN,iN,ptr)               reporting_multiply
        __neg%2                                 iN(iN)                      negate
        __cmp%2                                 i32(iN,iN)                  order scmp
        __ucmp%2                                i32(uN,uN)                  order ucmp
        __clz%2                                 i32(uN)                     intrinsic ctlz
        __ctz%2                                 i32(uN)                     intrinsic cttz
        __popcount%2                            i32(uN)                     intrinsic ctpop
        __bswap%2                               uN(uN)                      intrinsic bswap
        __parity%2                              i32(uN)                     parity
        __ffs%2                                 i32(uN)                     first_set
        __clrsb%2                               i32(iN)                     sign_bits
        __addv%3                                iN(iN,iN)                   trapping sadd_with_overflow
        __subv%3                                iN(iN,iN)                   trapping ssub_with_overflow
        __mulv%3                                iN(iN,iN)                   trapping smul_with_overflow
        __negv%2                                iN(iN)                      trapping_negate
        __absv%2                                iN(iN)                      trapping_abs
        # The compiler's support for floats
        __fixhf%                                iN(half)                    intrinsic fptosi_sat
        __fixsf%                                iN(float)                   intrinsic fptosi_sat
        __fixdf%                                iN(double)                  intrinsic fptosi_sat
        __fixunshf%                             uN(half)                    intrinsic fptoui_sat
        __fixunssf%                             uN(float)                   intrinsic fptoui_sat
        __fixunsdf%                             uN(double)                  intrinsic fptoui_sat
        __float%hf                              half(iN)                    operation si_to_fp
        __float%bf                              bfloat(iN)                  operation si_to_fp
        __float%sf                              float(iN)                   operation si_to_fp
        __float%df                              double(iN)                  operation si_to_fp
        __floatun%hf                            half(uN)                    operation ui_to_fp
        __floatun%bf                            bfloat(uN)                  operation ui_to_fp
        __floatun%sf                            float(uN)                   operation ui_to_fp
        __floatun%df                            double(uN)                  operation ui_to_fp
        __extendhfsf2 __gnu_h2f_ieee            float(half)                 operation fp_ext
        __extendhfdf2                           double(half)                operation fp_ext
        __extendbfsf2                           float(bfloat)               operation fp_ext
        __extendsfdf2                           double(float)               operation fp_ext
        __truncsfhf2 __gnu_f2h_ieee             half(float)                 operation fp_trunc
        __truncdfhf2                            half(double)                operation fp_trunc
        __truncsfbf2                            bfloat(float)               operation fp_trunc
        __truncdfbf2                            bfloat(double)              operation fp_trunc
        __truncdfsf2                            float(double)               operation fp_trunc
        __powisf2                               float(float,i32)            link powers
        __powidf2                               double(double,i32)          link powers
        __{mul,div}sc3              complex32(float,float,float,float)      link complex
        __{mul,div}dc3              complex64(double,double,double,double)  link complex
        # The ends of a program
        abort exit _exit _Exit quick_exit __assert{,_fail,_perror_fail,_rtn,_func} _assert _wassert
        __stack_chk_fail{,_local} __chk_fail __fortify_fail _purecall _ZSt9terminatev _ZSt10unexpectedv
        __cxa_{pure_virtual,deleted_virtual,bad_cast,bad_typeid,throw_bad_array_new_length,call_terminate}
                                                void(...)                   trap
        # C++. A device's program never exits, so nothing runs at its exit
        atexit at_quick_exit                    i32(code)                   nothing
        __cxa_atexit __cxa_thread_atexit        i32(code,ptr,ptr)           nothing
        __cxa_guard_acquire                     i32(ptr)                    acquire_guard
        __cxa_guard_release                     void(ptr)                   release_guard
        __cxa_guard_abort                       void(ptr)                   nothing
        free                                    void(ptr)                   free
        _Zd{l,a}Pv{,m,j,y}{,St11align_val_t}{,RKSt9nothrow_t}
        _Zd{l,a}PU3AS4v{,m,j,y}{,St11align_val_t}   void(ptr,...)           delete
        """;

    private static final List<String> MODES = List.of("si", "di", "ti");

    /** SYCL's wrappers of libc call the same functions under this prefix. */
    private static final String SYCL_PREFIX = "__devicelib_";

    /** Parts of the mangled names of the functions with which libstdc++ and libc++ throw or fail. */
    private static final List<String> STANDARD_ENDS = List.of(
            "__throw_", "__glibcxx_assert_fail", "__replacement_assert", "__libcpp_verbose_abort", "9terminateEv");

    private static final Set<String> ALLOCATORS =
            Set.of("malloc", "calloc", "realloc", "aligned_alloc", "memalign", "posix_memalign", "strdup", "strndup");

    private static final Map<String, List<RuntimeRow>> BY_NAME = new HashMap<>();

    static {
        for (RowText text : RowText.parse(TABLE)) {
            for (String name : text.names()) {
                for (int mode = 0; mode < (name.contains("%") ? MODES.size() : 1); mode++) {
                    add(RuntimeRow.parse(
                            name.replace("%", MODES.get(mode)), text, Integer.toString(Integer.SIZE << mode)));
                }
            }
        }
    }

    private RuntimeRows() {}

    private static void add(RuntimeRow row) {
        BY_NAME.putIfAbsent(row.name(), new ArrayList<>(1));
        Objects.requireNonNull(BY_NAME.get(row.name())).add(row);
    }

    /** Empty for a function that is not in the table. */
    static List<RuntimeRow> named(String name) {
        String key = name;
        if (name.startsWith(SYCL_PREFIX)) {
            key = name.endsWith("_assert_fail") ? "abort" : name.substring(SYCL_PREFIX.length());
        } else if (isStandardEnd(name)) {
            key = "abort";
        }
        return BY_NAME.getOrDefault(key, List.of());
    }

    private static boolean isStandardEnd(String name) {
        boolean isStandard = name.startsWith("_ZSt") || name.startsWith("_ZNSt") || name.startsWith("_ZNKSt");
        for (String end : STANDARD_ENDS) {
            if (isStandard && name.contains(end)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a function of this name gives memory from the heap, as {@code malloc} and operator new do. */
    static boolean allocates(String name) {
        return ALLOCATORS.contains(name) || name.startsWith("_Znw") || name.startsWith("_Zna");
    }
}
