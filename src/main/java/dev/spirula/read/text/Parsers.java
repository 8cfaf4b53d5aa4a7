package dev.spirula.read.text;

import dev.spirula.read.text.token.Tokens;

/** The parsers that share one place in the text, and so belong to one thread. */
final class Parsers {
    final ModuleNames symbols;
    final Tokens tokens;
    final TypeParser types;
    final ConstantParser constants;
    final AttributeParser attributes;
    final MetadataParser metadata;

    /** Typical text has less than one new type or constant in this many bytes. */
    private static final int BYTES_PER_CACHE_ENTRY = 64;

    private static final int LARGEST_CACHE = 1024;

    /** {@code textLength} says how much there is to parse, which sizes the caches. */
    Parsers(ModuleNames symbols, int textLength) {
        int cacheSize = Integer.highestOneBit(Math.clamp(textLength / BYTES_PER_CACHE_ENTRY, 1, LARGEST_CACHE));
        this.symbols = symbols;
        this.tokens = new Tokens(symbols.bytes, symbols.base);
        this.types = new TypeParser(symbols, tokens, cacheSize);
        this.constants = new ConstantParser(symbols, tokens, types, cacheSize);
        this.attributes = new AttributeParser(symbols, tokens, types);
        this.metadata = new MetadataParser(symbols, tokens, constants);
    }
}
