/* Lays a test program out in the memories of Arm's MPS3 board with a Cortex-M55. */
ENTRY(_start)
SECTIONS {
    .vectors 0 : { KEEP(*(.vectors)) }
    .text 0x01000000 : { *(.text*) *(.rodata*) }
    .data : { *(.data*) *(.bss*) }
    /DISCARD/ : { *(.ARM.exidx*) }
}
stack_top = 0x20080000;
