package x;

import static org.assertj.core.api.Assertions.assertThat;

class OperationRowsTest {
    /** A misspelt name, or an alias, would leave its instruction unchecked without a word. */
    @Test
    void eachNameIsTheGrammarsOwnAndHasOneRow() {
        List<String> names = RowText.parse(OperationRows.TEXT).stream().flatMap(row -> row.names().stream()).toList();

        assertThat(names).doesNotHaveDuplicates().allSatisfy(name -> assertThat(SpirvOperations.named(name)).extracting(SpirvOperation::name).isEqualTo(name));
    }
}
